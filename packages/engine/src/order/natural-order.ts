import type { SqlValue } from '@objectsmith/driver-sql';
import { fieldTraits, isSystemField, type Query } from '@objectsmith/spec';
import type { Term } from '../query/term.js';

/** What the order of a key's values depends on. */
export interface OrderKey {
  term: Pick<Term, 'name' | 'rules'>;
  descending: boolean;
}

/** A row's values of the keys that it is sorted by. */
export type Place = readonly SqlValue[];

/** Negative if the first comes before the second. */
export type Order<Value = Place> = (a: Value, b: Value) => number;

/** Only so many characters of a text are compared, which bounds what a sort reads and keeps. */
export const SORTED_CHARACTERS = 200;

let collator: Intl.Collator | undefined;

/** English has Unicode's default order. Naming no language would give that of the host. */
function byText(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

/** Whether a term has a natural order that differs from the database's. */
export function isWorded({ name, rules }: OrderKey['term']): boolean {
  const { isText, needs } = fieldTraits(rules);
  return (isText || needs === 'options') && !isSystemField(name);
}

/** Whether a query's order is one that no database can give. */
export function sortsNaturally({ collation }: Query, keys: readonly OrderKey[]): boolean {
  return collation === 'natural' && keys.some(({ term }) => isWorded(term));
}

/** The natural order of places. Null is lowest. */
export function naturalOrder(keys: readonly OrderKey[]): Order {
  const orders = keys.map(({ term, descending }, at): Order => {
    const [order, sign] = [orderOf(term), descending ? -1 : 1];
    return (first, second) => {
      const a = first[at] ?? null;
      const b = second[at] ?? null;
      if (a === b) return 0;
      return sign * (a === null ? -1 : b === null ? 1 : order(a, b));
    };
  });
  return (a, b) => {
    for (const order of orders) {
      const outcome = order(a, b);
      if (outcome !== 0) return outcome;
    }
    return 0;
  };
}

/** Orders two values that differ. A value that is no longer an option follows those that are. */
function orderOf(term: OrderKey['term']): Order<string | number> {
  if (!isWorded(term)) return (a, b) => (a < b ? -1 : 1);
  const { rules } = term;
  if (fieldTraits(rules).isText) return (a, b) => byText(String(a), String(b));
  const ranks = new Map(rules.options?.map(({ value }, at) => [startOf(value), at]));
  const rankOf = (value: string | number): number => ranks.get(String(value)) ?? ranks.size;
  return (a, b) => rankOf(a) - rankOf(b) || byText(String(a), String(b));
}

/** The part of a value that is compared, as the database would cut it. */
export function startOf<Value extends SqlValue>(value: Value): Value | string {
  if (typeof value !== 'string' || value.length <= SORTED_CHARACTERS) return value;
  return Array.from(value.slice(0, 2 * SORTED_CHARACTERS))
    .slice(0, SORTED_CHARACTERS)
    .join('');
}
