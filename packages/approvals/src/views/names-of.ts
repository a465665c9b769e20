import { chunks } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { USERS } from '@objectsmith/identity';
import { LIMITS } from '@objectsmith/spec';

/** The names of users, by their ids. */
export async function namesOf(
  store: Store,
  ids: readonly (string | null)[],
): Promise<Map<string | null, string>> {
  const names = new Map<string | null, string>();
  for (const id of chunks([...new Set(ids.filter((each) => each !== null))], LIMITS.records)) {
    for (const user of await store.table(USERS).find({ id }, { only: ['id', 'name'] })) {
      names.set(user.id, user.name);
    }
  }
  return names;
}
