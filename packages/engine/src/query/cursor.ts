import { ObjectsmithError, parseJson } from '@objectsmith/core';
import {
  and,
  compare,
  not,
  oneOf,
  or,
  type Predicate,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { isSystemField } from '@objectsmith/spec';
import { storedType, type Term } from './term.js';

export interface SortKey {
  term: Term;
  descending: boolean;
}

const signature = (keys: readonly SortKey[]): string =>
  keys.map(({ term, descending }) => (descending ? '-' : '') + term.name).join();

/** A cursor for the place after a record with these sort values. */
export function encodeCursor(keys: readonly SortKey[], values: SqlValue[]): string {
  return Buffer.from(JSON.stringify([signature(keys), ...values])).toString('base64url');
}

/** The records after a cursor, in an order where null is the lowest value. */
export function afterCursor(cursor: string, keys: readonly SortKey[]): Predicate {
  const decoded = parseJson(
    Buffer.from(cursor, 'base64url').toString(),
    'The cursor',
    'INVALID_REQUEST',
  );
  const [sort, ...values] = Array.isArray(decoded) ? decoded : [];
  const usable = values.filter(
    (value, at): value is SqlValue =>
      value === null || (keys[at] !== undefined && typeof value === storedType(keys[at].term)),
  );
  if (sort !== signature(keys) || usable.length !== keys.length || values.length !== keys.length) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'The cursor is not one that a query with this sort gave.',
    );
  }
  return keys.reduceRight<Predicate>((later, { term: { operand, name }, descending }, at) => {
    const value = usable[at] ?? null;
    const isNull = oneOf(operand, [null]);
    if (value === null) return or(!descending && not(isNull), and(isNull, later));
    // A range, and then the tie: in this form an index can seek to the place.
    const [from, past] = descending ? (['<=', '<'] as const) : (['>=', '>'] as const);
    const range = and(compare(operand, from, value), or(compare(operand, past, value), later));
    const neverNull = isSystemField(name) && (name === 'id' || name.endsWith('_at'));
    return or(range, descending && !neverNull && isNull);
  }, false);
}
