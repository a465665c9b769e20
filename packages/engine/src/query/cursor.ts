import { ObjectsmithError, parseJson } from '@objectsmith/core';
import { and, not, oneOf, type Predicate, type SqlValue } from '@objectsmith/driver-sql';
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

/** The sort values in a cursor. */
export function decodeCursor(cursor: string, keys: readonly SortKey[]): SqlValue[] {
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
  return usable;
}

/** The records after a cursor. */
export function afterCursor(cursor: string, keys: readonly SortKey[]): Predicate[] {
  return afterPlace(decodeCursor(cursor, keys), keys);
}

/**
 * The records after one with these sort values, as ranges that follow one another, where null is the lowest value.
 * An index can seek to each. Joined by `or`, they would have it walk through every tie before the cursor.
 */
export function afterPlace(values: readonly SqlValue[], keys: readonly SortKey[]): Predicate[] {
  const ranges = keys.reduceRight<Predicate[]>(
    (later, { term: { operand, name }, descending }, at) => {
      const value = values[at] ?? null;
      const isNull = oneOf(operand, [null]);
      const ties = later.map((range) => and(oneOf(operand, [value]), range));
      if (value === null) return [...ties, !descending && not(isNull)];
      const neverNull = isSystemField(name) && (name === 'id' || name.endsWith('_at'));
      return [
        ...ties,
        { kind: 'follows', subject: operand, descending, value },
        descending && !neverNull && isNull,
      ];
    },
    [],
  );
  return ranges.filter((range) => range !== false);
}
