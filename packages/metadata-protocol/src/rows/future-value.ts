import { ExpressionError, fieldReads, parseExpression } from '@objectsmith/core';
import type { ColumnEntry, SqlValue, StorageMap } from '@objectsmith/driver-sql';
import {
  acceptValue,
  columnTypeOf,
  convertValue,
  decodeValue,
  defaultOf,
  Fault,
  hasDefault,
  isBlank,
  type ValueRules,
} from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { embeddedSource, sameJson, type Json } from '@objectsmith/spec';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';

const NOBODY = { id: null, email: null, name: null, organization_id: null, positions: [] };

/** A field's values in one row: the latest, and the one in the column that it returns to. */
export interface RowValues {
  latest: Json;
  earlier: Json;
  createdAt: string;
}

function rulesOf({ shape, conversion }: ColumnEntry): ValueRules {
  return { type: shape.type, multiple: shape.list, options: conversion?.options };
}

/** A column's value as JSON. */
export function decoderOf(entry: ColumnEntry): (stored: SqlValue) => Json {
  const type = columnTypeOf(rulesOf(entry));
  return (stored) => decodeValue(stored, type);
}

/**
 * How a field's latest value becomes one of its new type. When the field returns to a column that it
 * had before, a row that nobody edited since keeps exactly what that column holds.
 */
export function converterOf(
  binding: ColumnBinding,
  storage: StorageMap,
): (values: RowValues) => Json | Fault {
  const { source, entry, field, isNew } = binding;
  if (!source || !isConverted(binding)) return ({ latest }) => latest;
  const from = rulesOf(source);
  if (isNew) return ({ latest }) => convertValue(latest, from, field);

  const [forward, backward] = [replayer(entry, source, storage), replayer(source, entry, storage)];
  return ({ latest, earlier, createdAt }) => {
    // What an expression wrote is nobody's edit.
    if (source.shape.computed && !entry.shape.computed && earlier !== null) return earlier;
    const isUnedited =
      sameValue(forward(earlier, createdAt), latest) ||
      sameValue(backward(latest, createdAt), earlier);
    return isUnedited ? earlier : convertValue(latest, from, field);
  };
}

function sameValue(replayed: Json | Fault, value: Json): boolean {
  return !(replayed instanceof Fault) && sameJson(replayed, value);
}

/** Converts a value of one column as it was back then, through every column between, to one of another. */
function replayer(
  first: ColumnEntry,
  last: ColumnEntry,
  storage: StorageMap,
): (value: Json, createdAt: string) => Json | Fault {
  const columns = new Map(storage.columnsOf(first.tableId).map((column) => [column.id, column]));
  const path: ColumnEntry[] = [];
  let at: ColumnEntry | undefined = last;
  for (; at && at.id !== first.id; at = columns.get(at.conversion?.from ?? '')) path.unshift(at);
  const descends = at !== undefined;
  const steps = (descends ? path : [last]).map((column, index, all) => ({
    from: rulesOf(all[index - 1] ?? first),
    to: rulesOf(column),
    conversion: descends ? column.conversion : null,
  }));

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
