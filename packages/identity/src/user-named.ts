import { ObjectsmithError } from '@objectsmith/core';
import type { RowOf, Store } from '@objectsmith/driver-sql';
import { USERS } from './tables.js';

type UserRow = RowOf<typeof USERS>;

/** The user with this address or id. */
export async function userNamed(store: Store, name: string): Promise<UserRow | undefined> {
  const users = store.table(USERS);
  return (await users.first({ email: name.toLowerCase() })) ?? users.first({ id: name });
}

/** The user with this address, for whoever can open the database and so may know who has an account. */
export async function existingUser(store: Store, email: string): Promise<UserRow> {
  const user = await store.table(USERS).first({ email: email.toLowerCase() });
  if (user) return user;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', `No user has the address "${email}".`);
}

/** The one answer for a user who does not exist, and for one who is a stranger to the organization. */
export function noSuchMember(): ObjectsmithError {
  return new ObjectsmithError('RESOURCE_NOT_FOUND', 'The organization has no such member.');
}
