import { ObjectsmithError, parseFilter, type Filter } from '@objectsmith/core';
import { own, type Json } from '@objectsmith/spec';

const PATH = /^\w+(\.\w+)*$/;
const COMPARISONS = { $gt: '>', $gte: '>=', $lt: '<', $lte: '<=' };

/**
 * A filter as the condition of a rule. Filters and expressions differ on empty values, lists and days, so this
 * takes only the tests by which the condition cannot open more than the filter finds.
 */
export function criteriaCondition(criteria: Json): string {
  return written(parseFilter(criteria));
}

function written(filter: Filter): string {
  if (filter.kind === 'and' || filter.kind === 'or') {
    const [only, ...others] = filter.of.map(written);
    if (only === undefined) throw unfit();
    const sign = filter.kind === 'and' ? ' && ' : ' || ';
    return others.length === 0 ? only : `(${[only, ...others].join(sign)})`;
  }
  if (filter.kind !== 'condition' || !PATH.test(filter.field)) throw unfit();
  const { field, operator, value } = filter;
  const test = (sign: string): string => `record.${field} ${sign} ${JSON.stringify(value)}`;
  if (operator === '$eq' && isPlain(value)) return test('==');
  if (operator === '$in' && Array.isArray(value) && value.every(isPlain)) return test('in');
  const comparison = own(COMPARISONS, operator);
  if (comparison !== undefined && typeof value === 'number') return test(comparison);
  throw unfit();
}

/** Text in braces is a token to a filter. */
function isPlain(value: Json): boolean {
  return typeof value === 'string' ? /^[^{]/.test(value) : typeof value !== 'object';
}

function unfit(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_FILTER',
    '"criteria" takes values, $in and comparisons with numbers, joined by $and and $or. For anything else, save the rule with a "condition" at /meta/sharing_rule.',
  );
}
