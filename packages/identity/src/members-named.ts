import { chunks, isInForce } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { LIMITS, RoleSchema, type User } from '@objectsmith/spec';
import { toGrant } from './load-principal.js';
import { activeMembers } from './standing.js';
import { GRANT_TABLES, MEMBERS, USERS } from './tables.js';

/** What stands before the name of a role or a position, where that names its holders. */
export const ROLE_PREFIX = 'role:';

/**
 * The members of an organization that some user ids, email addresses and `role:<name>` stand for, each once. A name
 * for anyone else, or for a deactivated member, stands for nobody. So it tells nothing of other organizations.
 */
export async function membersNamed(
  store: Store,
  organizationId: string,
  names: readonly string[],
): Promise<User[]> {
  const sound = [...new Set(names)].filter((name) => name.length < 255 && !name.includes('\0'));
  const ids = new Set<string>();
  for (const some of chunks(sound, LIMITS.records)) {
    const email = some.filter((name) => name.includes('@')).map((name) => name.toLowerCase());
    const roles = some.flatMap((name) =>
      name.startsWith(ROLE_PREFIX) ? name.slice(ROLE_PREFIX.length) : [],
    );
    const users =
      email.length > 0 ? await store.table(USERS).find({ email }, { only: ['id'] }) : [];
    const holders = await holdersOf(store, organizationId, roles);
    for (const id of [...some, ...users.map((user) => user.id), ...holders]) ids.add(id);
  }
  const found: User[] = [];
  for (const userId of chunks([...ids], LIMITS.records)) {
    const id = await activeMembers(store, organizationId, { userId });
    found.push(...(await store.table(USERS).find({ id }, { only: ['id', 'email', 'name'] })));
  }
  return found;
}

/** The users who have one of some roles, or of some positions. */
async function holdersOf(store: Store, organizationId: string, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const role = RoleSchema.options.filter((each) => names.includes(each));
  const members = await store.table(MEMBERS).find({ organizationId, role }, { only: ['userId'] });
  const grants = await store.table(GRANT_TABLES.position).find({ organizationId, name: names });
  const inForce = grants.filter((grant) => isInForce(toGrant('position', grant), Date.now()));
  return [...members, ...inForce].map(({ userId }) => userId);
}
