import { ExpressionError, fieldReads, parseExpression } from '@objectsmith/core';
import type { ColumnEntry, SqlValue } from '@objectsmith/driver-sql';
import {
  acceptValue,
  convertValue,
  decodeValue,
  defaultOf,
  Fault,
  hasDefault,
  isBlank,
  typeOfColumn,
  type ValueRules,
} from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { embeddedSource, own, sameJson, type Json } from '@objectsmith/spec';
import { ancestryOf, periodsOf, sharePeriod, wasEverComputed } from '../storage/column-history.js';
import type { ColumnBinding } from '../storage/table-binding.js';

const NOBODY = { id: null, email: null, name: null, organization_id: null, positions: [] };

/** The values of one row, by column. */
export interface RowValues {
  valueIn(column: ColumnEntry): Json;
  createdAt: string;
  updatedAt: string;
}

function rulesOf({ shape, conversion }: ColumnEntry): ValueRules {
  return { type: shape.type, multiple: shape.list, options: conversion?.options };
}

/** A column's value as JSON. */
export function decoderOf(entry: ColumnEntry): (stored: SqlValue) => Json {
  const type = typeOfColumn(entry);
  return (stored) => decodeValue(stored, type);
}

/** A field's value in a row under its new type, and the columns that this is worked out from. */
export interface Converter {
  reads: ColumnEntry[];
  convert: (row: RowValues) => Json | Fault;
}

/**
 * How a field's latest value becomes one of its new type. When the field returns to a column that it
 * had before, a row that nobody edited since keeps exactly what that column holds. `all` has the
 * table's columns, with those that the change adds.
 */
export function converterOf(binding: ColumnBinding, all: readonly ColumnEntry[]): Converter {
  const { field, earlier } = binding;
  const latest = binding.workedOut?.entry ?? binding.source;
  if (!latest) return { reads: [], convert: () => null };
  if (latest.id === binding.entry.id) {
    return { reads: [latest], convert: (row) => row.valueIn(latest) };
  }
  if (!earlier) {
    const from = rulesOf(latest);
    return { reads: [latest], convert: (row) => convertValue(row.valueIn(latest), from, field) };
  }

  const returning = (column: ColumnEntry): Converter['convert'] => {
    const [forward, backward] = [replayer(earlier, column, all), replayer(column, earlier, all)];
    return (row) => {
      const [old, value] = [row.valueIn(earlier), row.valueIn(column)];
      const isUnedited =
        sameValue(forward(old, row.createdAt), value) ||
        sameValue(backward(value, row.createdAt), old);
      return isUnedited ? old : convertValue(value, rulesOf(column), field);
    };
  };
  const fromLatest = returning(latest);
  if (!wasEverComputed(latest, all)) return { reads: [latest, earlier], convert: fromLatest };

  // What an expression wrote is nobody's edit, so the last value that a person gave the field comes back.
  const written = writtenSince(earlier, latest, all).map(({ column, origin }) => ({
    column,
    origin,
    copied: origin && replayer(origin, column, all),
    convert: returning(column),
  }));
  const oldest = written.at(-1);
  return {
    reads: [
      latest,
      earlier,
      ...written.flatMap(({ column, origin }) => [column, origin ?? column]),
    ],
    convert(row) {
      if (isUnwrittenSince(earlier, row)) return row.valueIn(earlier);
      if (oldest && isUnwrittenSince(oldest.column, row)) return oldest.convert(row);
      const typed = written.find(({ column, origin, copied }) => {
        const value = row.valueIn(column);
        if (value === null && column.id !== latest.id) return false;
        return !origin || !copied || !sameValue(copied(row.valueIn(origin), row.createdAt), value);
      });
      return (typed?.convert ?? fromLatest)(row);
    },
  };
}

function isUnwrittenSince({ retired }: ColumnEntry, { updatedAt }: RowValues): boolean {
  return retired !== null && updatedAt <= retired.at;
}

/** Where people left a field's values in each period back to a column's, and the expression's column that each began from. */
function writtenSince(
  earlier: ColumnEntry,
  latest: ColumnEntry,
  all: readonly ColumnEntry[],
): { column: ColumnEntry; origin: ColumnEntry | undefined }[] {
  if (earlier.shape.computed) return [];
  const periods = periodsOf(latest, all);
  const end = periods.findIndex(({ first }) => sharePeriod(first, earlier, all));
  return periods
    .slice(0, end + 1)
    .flatMap(({ last }, at) =>
      last.shape.computed ? [] : [{ column: last, origin: periods[at + 1]?.last }],
    );
}

function sameValue(replayed: Json | Fault, value: Json): boolean {
  return !(replayed instanceof Fault) && sameJson(replayed, value);
}

/** Converts a value of one column as it was back then, through every column between, to one of another. */
export function replayer(
  first: ColumnEntry,
  last: ColumnEntry,
  all: readonly ColumnEntry[],
): (value: Json, createdAt: string) => Json | Fault {
  const ancestry = ancestryOf(last, all);
  const at = ancestry.findIndex(({ id }) => id === first.id);
  const descends = at >= 0;
  const steps = (descends ? ancestry.slice(0, at).reverse() : [last]).map(
    (column, index, path) => ({
      from: rulesOf(path[index - 1] ?? first),
      to: rulesOf(column),
      conversion: descends ? column.conversion : null,
    }),
  );

  return (start, createdAt) => {
    let value: Json | Fault = start;
    for (const { from, to, conversion } of steps) {
      if (!(value instanceof Fault)) value = convertValue(value, from, to);
      const wasFilled =
        conversion &&
        conversion.fill !== null &&
        createdAt < conversion.at &&
        !(value instanceof Fault) &&
        isBlank(value);
      if (wasFilled) value = conversion.fill;
    }
    return value;
  };
}

/** A value of some time ago, with what its field's columns from before a conversion then held, by their ids. */
export interface PastValue {
  column: string;
  value: Json;
  earlier?: Record<string, Json>;
}

/** Takes a value through the conversions that lead to another column of its field. */
export function carryValue(
  { column, value, earlier }: PastValue,
  to: ColumnEntry,
  all: readonly ColumnEntry[],
  createdAt: string,
): Json | Fault {
  const from = all.find(({ id }) => id === column);
  if (!from) {
    return convertValue(value, { type: 'json' }, { type: to.shape.type, multiple: to.shape.list });
  }
  const exact = own(earlier, to.id);
  // A field that is back in an earlier column gets exactly what that held.
  return exact !== undefined && sameValue(replayer(to, from, all)(exact, createdAt), value)
    ? exact
    : replayer(from, to, all)(value, createdAt);
}

/** The value that rows get where a required field is empty: its default, if that is the same for all. */
export function fillOf(field: ResolvedField, now: Date): Json {
  const source = embeddedSource(field.defaultValue);
  if (!field.required || !hasDefault(field) || field.reference) return null;
  try {
    if (source !== undefined && fieldReads(parseExpression(source)).length > 0) return null;
    const value = acceptValue(defaultOf(field, { record: () => null, user: NOBODY, now }), field);
    return value instanceof Fault ? null : value;
  } catch (error) {
    // Then there is no default to give, and the plan reports the rows that lack a value.
    if (error instanceof ExpressionError) return null;
    throw error;
  }
}
