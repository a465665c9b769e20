import type { JsonObject } from '@objectsmith/spec';

export const ROWS = 10_000;
export const PAGE = 25;
export const STATUSES = ['new', 'open', 'waiting', 'solved'];

export const OPERATOR = { email: 'operator@example.com', password: 'a-benchmark-password' };
export const MEMBER = { email: 'member@example.com', password: 'a-members-password' };

/** The object that every subject serves. A list filters by `status` and sorts by `due`. */
export const FIELDS = {
  title: { type: 'text', required: true, maxLength: 200 },
  description: { type: 'textarea' },
  status: { type: 'select', options: STATUSES.map((value) => ({ value, label: value })) },
  email: { type: 'email' },
  city: { type: 'text' },
  amount: { type: 'currency' },
  quantity: { type: 'number' },
  urgent: { type: 'boolean' },
  due: { type: 'date' },
  code: { type: 'text' },
};

export const OBJECT = {
  name: 'item',
  sharingModel: 'public_read_write',
  fields: FIELDS,
  indexes: [{ fields: ['status', 'due'] }],
};

export function row(n: number): JsonObject {
  return {
    title: `Item ${n}`,
    description: `A few words about item ${n}, as someone might type them.`,
    status: nth(STATUSES, n),
    email: `sender${n}@example.com`,
    city: nth(['Lisbon', 'Oslo', 'Lagos'], n),
    amount: (n % 100_000) / 100,
    quantity: n % 50,
    urgent: n % 7 === 0,
    due: new Date(Date.UTC(2025, 0, 1 + ((n * 37) % 1000))).toISOString().slice(0, 10),
    code: `C-${n}`,
  };
}

/** The members of a list in turn, round and round. */
export function nth(list: readonly string[], n: number): string {
  return list[n % list.length] ?? '';
}

/** Stores the rows in batches, and gives their ids in an order that hops across the table. */
export async function fill(
  count: number,
  store: (rows: JsonObject[]) => Promise<string[]>,
): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) {
    ids.push(...(await store(Array.from({ length: 200 }, (_, at) => row(ids.length + at)))));
  }
  return ids.map((_, at) => nth(ids, at * 7919));
}
