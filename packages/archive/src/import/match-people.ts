import type { Store } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { USERS } from '@objectsmith/identity';
import type { Person } from '../manifest.js';
import { isUuid } from './derived-id.js';
import type { Importing } from './importing.js';
import type { Problems } from './problems.js';

/** Someone of the archive, with their account here. */
export interface MatchedPerson extends Person {
  userId: string;
  hasAccount: boolean;
  isOperator: boolean;
}

/** Finds the accounts that an archive's people have here. An address alone proves nothing, since anyone may have signed up with it. */
export async function matchPeople(
  store: Store,
  people: readonly Person[],
  { proofs, options }: Importing,
  problems: Problems,
): Promise<MatchedPerson[]> {
  const users = store.table(USERS);
  const email = people.flatMap(({ membership }) => membership?.email ?? []);
  const byAddress = new Map((await users.find({ email })).map((user) => [user.email, user]));
  const same = await users.find({ id: people.map(({ id }) => id) });
  const byId = new Map(same.map((user) => [user.id, user]));
  return people.map((person) => {
    const { id, membership, proof } = person;
    const user = membership ? byAddress.get(membership.email) : byId.get(id);
    const isProven = user && proof === proofs.of(user, membership ? 'member' : 'former');
    if (!user || (!membership && !isProven)) {
      // Rules and flows may name a member by their id. A former one leaves it free for the tenant that they are in now.
      const keepsId = membership && isUuid(id) && !byId.has(id);
      return { ...person, userId: keepsId ? id : newId(), hasAccount: false, isOperator: false };
    }
    if (!isProven && !user.isOperator && !options.joinExisting) {
      problems.add(
        `"${user.email}" has an account here already. If that is the same person, pass --join-existing.`,
      );
    }
    return { ...person, userId: user.id, hasAccount: true, isOperator: user.isOperator };
  });
}
