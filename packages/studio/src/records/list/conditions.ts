import { fieldTraits, type Json } from '@objectsmith/spec';
import { kindOf } from '../../fields/kinds/kind-of.js';
import type { Field } from '../../fields/model.js';
import { isObject, memberOf } from '../../text/json.js';
import { toLocalInput } from '../../text/moments.js';

/** A condition, as views and the address hold it. */
export interface Condition {
  field: string;
  operator: string;
  value?: Json;
}

/** Each operator's words, and the server's name for it. `fixed` is the operand of one that takes none. */
export const OPERATORS: Record<string, { label: string; sent: string; fixed?: boolean }> = {
  contains: { label: 'contains', sent: '$contains' },
  starts_with: { label: 'starts with', sent: '$startsWith' },
  ends_with: { label: 'ends with', sent: '$endsWith' },
  equals: { label: 'is', sent: '$eq' },
  not_equals: { label: 'is not', sent: '$ne' },
  in: { label: 'is one of', sent: '$in' },
  not_in: { label: 'is none of', sent: '$nin' },
  greater_than: { label: 'is greater than', sent: '$gt' },
  greater_than_or_equal: { label: 'is at least', sent: '$gte' },
  less_than: { label: 'is less than', sent: '$lt' },
  less_than_or_equal: { label: 'is at most', sent: '$lte' },
  after: { label: 'is after', sent: '$gt' },
  before: { label: 'is before', sent: '$lt' },
  is_empty: { label: 'is empty', sent: '$null', fixed: true },
  is_not_empty: { label: 'is not empty', sent: '$null', fixed: false },
};

/** The operators to offer for a field. There are none for one that the server cannot filter by. */
export function operatorsFor(field: Field): string[] {
  if (!fieldTraits(field).isComparable) return [];
  const comparing = field.isList ? ['equals', 'not_equals'] : kindOf(field).operators(field);
  return [...comparing, 'is_empty', 'is_not_empty'];
}

/** Conditions as the server's filter. An unknown operator is refused: leaving it out would show other records. */
export function toFilter(conditions: readonly Condition[]): Json | undefined {
  const today = toLocalInput(new Date().toISOString()).slice(0, 10);
  const tests = conditions.map(({ field, operator, value = null }) => {
    const known = memberOf(OPERATORS, operator);
    if (!known) {
      throw new Error(
        `The filter on "${field}" has the operator "${operator}", which Studio does not know.`,
      );
    }
    return { [field]: { [known.sent]: known.fixed ?? (value === '{today}' ? today : value) } };
  });
  return tests.length > 0 ? { $and: tests } : undefined;
}

/** The conditions in an address. Anyone may have typed it, so what is no condition is passed over. */
export function parseConditions(text: string | null): Condition[] {
  try {
    return [JSON.parse(text ?? '[]') as unknown].flat().filter(isCondition);
  } catch {
    return [];
  }
}

function isCondition(value: unknown): value is Condition {
  return isObject(value) && typeof value.field === 'string' && typeof value.operator === 'string';
}
