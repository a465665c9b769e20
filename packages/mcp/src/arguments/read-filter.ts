import { FILTER_OPERATORS, ObjectsmithError } from '@objectsmith/core';
import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

/** Other names for our operators, as `plain` spells them. Only those that mean just the same are here. */
const SPELLINGS = {
  $eq: ['=', '==', 'equals', 'equal', 'is'],
  $ne: ['!=', '<>', 'neq', 'notequals', 'notequal', 'isnot'],
  $gt: ['>', 'greaterthan'],
  $gte: ['>=', 'ge'],
  $lt: ['<', 'lessthan'],
  $lte: ['<=', 'le'],
  $nin: ['notin'],
  $contains: ['icontains'],
  $null: ['isnull'],
};

const OPERATORS = new Map([
  ...[...FILTER_OPERATORS, '$some', '$none'].map((name) => [plain(name), name] as const),
  ...Object.entries(SPELLINGS).flatMap(([name, others]) =>
    others.map((other) => [other, name] as const),
  ),
]);

const NOT_NULL = ['exists', 'notnull', 'isnotnull', 'nnull'];

function plain(name: string): string {
  return name.toLowerCase().replace(/[$_ ]/g, '');
}

/** A filter in one of the forms that models know, in ours. What it does not know it leaves for the engine to refuse. */
export function readFilter(given: unknown): JsonObject {
  if (Array.isArray(given)) return fromList(given as Json[]);
  if (!isJsonObject(given)) {
    throw new ObjectsmithError(
      'INVALID_FILTER',
      'A filter is a JSON object, and no SQL or formula.',
    );
  }
  const { field, op, operator = op, value, ...others } = given;
  if (typeof field === 'string' && typeof operator === 'string' && isEmpty(others)) {
    return condition(field, operator, value);
  }
  return joined(Object.entries(given).map(([key, member]) => fromEntry(key, member)));
}

function fromList(list: Json[]): JsonObject {
  const [head, operator, value] = list;
  if (typeof head !== 'string') return { $and: list.map(readFilter) };
  if (typeof operator !== 'string') return fromEntry(head, list.slice(1));
  if (list.length <= 3) return condition(head, operator, value);
  throw new ObjectsmithError('INVALID_FILTER', `The condition on "${head}" has too many parts.`);
}

function fromEntry(key: string, value: Json): JsonObject {
  const word = plain(key);
  const isFilters = Array.isArray(value) && value.every((each) => typeof each === 'object');
  if ((word === 'and' || word === 'or') && isFilters) {
    return { [`$${word}`]: value.map(readFilter) };
  }
  // A field may be named "not".
  if (key === '$not' || key === '_not' || key === 'NOT') return { $not: readFilter(value) };
  if (key.startsWith('$')) return { [key]: value };
  if (Array.isArray(value)) return { [key]: { $in: value } };
  if (!isJsonObject(value) || isEmpty(value)) return { [key]: value };
  return joined(Object.entries(value).map(([name, operand]) => condition(key, name, operand)));
}

function condition(field: string, spelling: string, value: Json | undefined): JsonObject {
  const word = plain(spelling);
  const operator = OPERATORS.get(word);
  const [, inner] = /^%([^%_\\]+)%$/.exec(typeof value === 'string' ? value : '') ?? [];
  if ((word === 'like' || word === 'ilike') && inner) return { [field]: { $contains: inner } };
  if (NOT_NULL.includes(word) && typeof (value ?? true) === 'boolean') {
    return { [field]: { $null: value === false } };
  }
  if (operator === '$null') return { [field]: { $null: value ?? true } };
  if (value === undefined) {
    throw new ObjectsmithError('INVALID_FILTER', `The condition on "${field}" has no value.`);
  }
  if (word === 'not') return { $not: fromEntry(field, value) };
  const isOfChildren = operator === '$some' || operator === '$none';
  return { [field]: { [operator ?? spelling]: isOfChildren ? readFilter(value) : value } };
}

function joined(filters: JsonObject[]): JsonObject {
  return filters.length > 1 ? { $and: filters } : (filters[0] ?? {});
}

function isEmpty(value: object): boolean {
  return Object.keys(value).length === 0;
}
