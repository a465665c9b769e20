import type { Json, JsonObject } from '@objectsmith/spec';
import { isObject } from '../text/json.js';
import { readJson } from '../text/read-json.js';

/** One row of a map or, with an operator, of a filter. */
export interface Pair {
  key: string;
  operator: string;
  value: Json;
}

/** A map's rows. In a filter, a key has one for each of its operators. */
export function toPairs(map: JsonObject, isFilter: boolean): Pair[] {
  return Object.entries(map).flatMap(([key, value]) => {
    if (isFilter && key === '$and' && Array.isArray(value) && value.every(isObject)) {
      return value.flatMap((part) => toPairs(part, true));
    }
    const tests = isFilter && isObject(value) ? Object.entries(value) : [];
    const isTest =
      tests.length > 0 && !key.startsWith('$') && tests.every(([name]) => name.startsWith('$'));
    return isTest
      ? tests.map(([operator, operand]) => ({ key, operator, value: operand }))
      : [{ key, operator: '$eq', value }];
  });
}

/** The map of some rows. One without a key is not finished, and is left out. */
export function fromPairs(pairs: readonly Pair[]): JsonObject {
  const entries = [...new Set(pairs.map(({ key }) => key).filter(Boolean))].map(
    (key): [string, Json] => {
      const tests = Object.fromEntries(
        pairs.filter((pair) => pair.key === key).map(({ operator, value }) => [operator, value]),
      );
      return [key, Object.keys(tests).join() === '$eq' ? (tests.$eq ?? null) : tests];
    },
  );
  return Object.fromEntries(entries);
}

/** The filter of some rows. One map has no place for a second test of one kind on one field, and each must hold. */
export function toFilter(pairs: readonly Pair[]): JsonObject {
  const rows = pairs.filter(({ key }) => key);
  const kinds = new Set(rows.map(({ key, operator }) => `${key} ${operator}`));
  return kinds.size === rows.length
    ? fromPairs(rows)
    : { $and: rows.map((row) => fromPairs([row])) };
}

/** What a typed text stands for: a number, a truth value, a list or an object where it is written as one. */
export function readValue(text: string): Json {
  try {
    const value = readJson(text, 'metadata');
    return typeof value === 'string' || (typeof value === 'number' && String(value) !== text)
      ? text
      : value;
  } catch {
    return text;
  }
}
