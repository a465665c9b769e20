import { VIEW_OPERATORS, type Json } from '@objectsmith/spec';
import type { Condition } from '../records/list/conditions.js';
import { testsOf, type FilterTest } from '../reports/questions/filter-tests.js';

/**
 * A filter as a list of conditions, if it is no more than that. `offer` gives the operators of a field,
 * by which `$gt` is "is after" for a date; there are none for a name that is no field.
 */
export function conditionsIn(
  filter: Json | undefined,
  offer: (field: string) => string[],
): Condition[] | undefined {
  const conditions = testsOf(filter).map((test) => test && conditionOf(test, offer(test.field)));
  return conditions.every((condition) => condition !== undefined) ? conditions : undefined;
}

function conditionOf(test: FilterTest, offered: readonly string[]): Condition | undefined {
  const { field, operator: sent, value } = test;
  if (value === null && (sent === '$eq' || sent === '$ne')) {
    return conditionOf({ field, operator: '$null', value: sent === '$eq' }, offered);
  }
  const fitting = Object.entries(VIEW_OPERATORS).filter(
    ([, known]) => known.sent === sent && (known.fixed ?? value) === value,
  );
  const [operator, known] = fitting.find(([name]) => offered.includes(name)) ?? fitting[0] ?? [];
  if (operator === undefined || offered.length === 0) return undefined;
  return known?.fixed === undefined ? { field, operator, value } : { field, operator };
}
