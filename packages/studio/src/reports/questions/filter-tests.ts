import type { Json } from '@objectsmith/spec';
import { isObject } from '../../text/json.js';

/** One comparison in a filter, such as `amount $gt 5`. */
export interface FilterTest {
  field: string;
  operator: string;
  value: Json;
}

/** The comparisons that every record has to pass. A part that is none, such as an `$or`, is `undefined`. */
export function testsOf(filter: Json | undefined): (FilterTest | undefined)[] {
  if (filter === undefined || filter === null) return [];
  if (Array.isArray(filter)) {
    return typeof filter[0] === 'string' ? [undefined] : filter.flatMap(testsOf);
  }
  if (!isObject(filter)) return [undefined];
  return Object.entries(filter).flatMap(([field, test]) => {
    if (field.startsWith('$')) return field === '$and' ? testsOf(test) : [undefined];
    if (!isObject(test)) return [{ field, operator: '$eq', value: test }];
    return Object.entries(test).map(([operator, value]) => ({ field, operator, value }));
  });
}
