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
  type ValueRules,
} from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { embeddedSource, sameJson, type Json } from '@objectsmith/spec';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';

const NOBODY = { id: null, email: null, name: null, organization_id: null, positions: [] };

function rulesOf({ shape }: ColumnEntry): ValueRules {
  return { type: shape.type, multiple: shape.list };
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
): (latest: Json, earlier: Json) => Json | Fault {
  const { source, entry, field, previous, isNew } = binding;
  if (!source || !isConverted(binding)) return (latest) => latest;
  const from = rulesOf(source);
  if (isNew) return (latest) => convertValue(latest, from, field);

  // A row is unedited if one column's value, converted as it was back then, gives the other's.
  const forward = [field, ...conversionsBetween(entry, source, storage), previous ?? from];
  const backward = [from, ...conversionsBetween(source, entry, storage), field];
  return (latest, earlier) =>
    leadsTo(earlier, forward, latest) || leadsTo(latest, backward, earlier)
      ? earlier
      : convertValue(latest, from, field);
}

function leadsTo(start: Json, types: readonly ValueRules[], end: Json): boolean {
  let value: Json | Fault = start;
  for (const [at, to] of types.entries()) {
    const from = types[at - 1];
    if (from && !(value instanceof Fault)) value = convertValue(value, from, to);
  }
  return !(value instanceof Fault) && sameJson(value, end);
}

/** The types that values passed through on their way from one column to another, both left out. */
function conversionsBetween(
  first: ColumnEntry,
  last: ColumnEntry,
  storage: StorageMap,
): ValueRules[] {
  const columns = new Map(storage.columnsOf(first.tableId).map((column) => [column.id, column]));
  const between: ValueRules[] = [];
  for (
    let at = columns.get(last.convertedFrom ?? '');
    at;
    at = columns.get(at.convertedFrom ?? '')
  ) {
    if (at.id === first.id) return between;
    between.unshift(rulesOf(at));
  }
  return [];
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
