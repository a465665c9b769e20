import type { Store } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { USERS } from '@objectsmith/identity';
import type { Person } from '../manifest.js';
import type { Problems } from './problems.js';

/** Someone of the archive, with their account here. */
export interface MatchedPerson extends Person {
  userId: string;
  hasAccount: boolean;
}

/**
 * Finds the accounts that an archive's people have here. An address alone proves nothing, since anyone may have signed up with it.
 * A new account never gets the archive's id, or one archive could set a trap for the members of another.
 */
export async function matchPeople(
  store: Store,
  people: readonly Person[],
  joinsExisting: boolean,
  problems: Problems,
): Promise<MatchedPerson[]> {
  const users = store.table(USERS);
  const email = people.flatMap(({ membership }) => membership?.email ?? []);
  const byAddress = new Map((await users.find({ email })).map((user) => [user.email, user]));
  const same = await users.find({ id: people.map(({ id }) => id) }, { only: ['id', 'name'] });
  const names = new Map(same.map(({ id, name }) => [id, name]));
  return people.map((person) => {
    const { id, name, membership } = person;
    if (!membership && names.get(id) === name) return { ...person, userId: id, hasAccount: true };
    const user = byAddress.get(membership?.email ?? '');
    if (!user) return { ...person, userId: newId(), hasAccount: false };
    if (user.id !== id && !user.isOperator && !joinsExisting) {
      problems.add(
        `"${user.email}" has an account here already. If that is the same person, pass --join-existing.`,
      );
    }
    return { ...person, userId: user.id, hasAccount: true };
  });
}
