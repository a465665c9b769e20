import { Day, dayOf, roundTo, toJsonValue, UTC, type Value } from '@objectsmith/core';
import type { ColumnEntry, ColumnType, SqlValue } from '@objectsmith/driver-sql';
import { isList, LIMITS, fieldTraits, SECRET_MASK, type Json } from '@objectsmith/spec';
import { kindOf } from './kinds/kind-of.js';
import { expected, Fault, type ValueRules } from './value-kind.js';

/** The column that a field needs. */
export function columnTypeOf(field: ValueRules): ColumnType {
  return isList(field) ? 'json' : kindOf(field).column;
}

/** How a column of the storage map holds its values. */
export function typeOfColumn({ shape }: ColumnEntry): ColumnType {
  return columnTypeOf({ type: shape.type, multiple: shape.list });
}

/** A caller's value in its stored form, if it is of the field's type and within its bounds. */
export function acceptValue(input: Json, field: ValueRules): Json | Fault {
  const value = parseValue(input, field);
  return value instanceof Fault ? value : (boundsFault(value, field) ?? value);
}

/** A value in its stored form, if it is of the field's type. */
export function parseValue(input: Json, field: ValueRules): Json | Fault {
  if (input === null) return null;
  const kind = kindOf(field);
  if (!isList(field)) return kind.parse(input, field);
  if (!Array.isArray(input)) return expected('a list');
  if (input.length > LIMITS.records) {
    return new Fault('max_items', `must hold at most ${LIMITS.records} values`);
  }
  const members: Json[] = [];
  for (const member of input) {
    const value =
      (member === null ? null : kind.parse(member, field)) ??
      expected('a list without empty values');
    if (value instanceof Fault) return value;
    members.push(value);
  }
  return members;
}

/** Why a stored or parsed value is outside the field's bounds, if it is. */
export function boundsFault(value: Json, field: ValueRules): Fault | undefined {
  if (value === null) return undefined;
  const kind = kindOf(field);
  if (!Array.isArray(value) || !isList(field)) return kind.check(value as never, field);
  for (const member of value) {
    const fault = kind.check(member as never, field);
    if (fault) return fault;
  }
  return undefined;
}

/** The single values in a field's value: none for null. */
export function membersOf(value: Json, field: ValueRules): Json[] {
  if (value === null) return [];
  return Array.isArray(value) && isList(field) ? value : [value];
}

/** Whether a value leaves a required field unfilled. */
export function isBlank(value: Json): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === null || (Array.isArray(value) && value.length === 0);
}

/** An expression's result as the field's JSON, rounded to its scale. For a date, a moment is its day in a zone. */
export function fromExpression(result: Value, field: ValueRules, timeZone = UTC): Json {
  if (result instanceof Date && fieldTraits(field).calendar === 'day') {
    return toJsonValue(dayOf(result, timeZone));
  }
  const { scale } = field;
  return typeof result === 'number' && scale !== undefined
    ? roundTo(result, scale)
    : toJsonValue(result);
}

/** A stored value as anyone may see it. Of a secret, that is only whether it has one. */
export function shownValue(value: Json, field: ValueRules): Json {
  return value !== null && fieldTraits(field).isSecret ? SECRET_MASK : value;
}

/** A field's JSON as expressions see it: dates are timestamps. */
export function toExpression(value: Json, field: ValueRules): Value {
  const { calendar } = fieldTraits(field);
  if (typeof value !== 'string' || !calendar) return shownValue(value, field);
  return calendar === 'day' ? new Day(value) : new Date(value);
}

export function encodeValue(value: Json, column: ColumnType): SqlValue {
  if (value === null) return null;
  if (column === 'json') return JSON.stringify(value);
  return column === 'boolean' ? Number(value) : (value as SqlValue);
}

export function decodeValue(stored: SqlValue, column: ColumnType): Json {
  if (stored === null) return null;
  if (column === 'json') return JSON.parse(String(stored)) as Json;
  return column === 'boolean' ? stored === 1 : stored;
}
