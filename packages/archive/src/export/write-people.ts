import { present } from '@objectsmith/core';
import type { RowOf, Store } from '@objectsmith/driver-sql';
import {
  ACCOUNTS,
  activeMembers,
  enrolledAmong,
  FORMER_MEMBERS,
  MEMBERS,
  USERS,
} from '@objectsmith/identity';
import type { AccountProofs } from '../account-proofs.js';
import type { Person } from '../manifest.js';
import { leaveBehind, type Writing } from './writing.js';

const ELSEWHERE =
  'The passwords of the operator, and of members of other organizations, would open those too.';

const GUARDED =
  'Second factors work only where they were set up, and the passwords that they guard must open nothing alone.';

/** Writes the members, and the names of those who have left. */
export async function writePeople(
  writing: Writing,
  proofs: AccountProofs,
  passwords: boolean,
): Promise<void> {
  const { store, organizationId, writer, contents } = writing;
  for await (const members of store.table(MEMBERS).scan({ organizationId })) {
    const users = await usersOf(store, members);
    const hashes = passwords ? await ownPasswords(writing, users) : new Map<string, null>();
    const active = new Set(
      await activeMembers(store, organizationId, { userId: [...users.keys()] }),
    );
    const people = members.map(({ userId: id, role, createdAt: since }): Person => {
      const user = present(users.get(id), "a member's account");
      const [passwordHash, isDeactivated] = [hashes.get(id) ?? null, !active.has(id)];
      const membership = { email: user.email, role, since, passwordHash, isDeactivated };
      return { id, name: user.name, proof: proofs.of(user, 'member'), membership };
    });
    await writer.rows('people', 'members', people);
    contents.members += people.length;
  }
  for await (const former of store.table(FORMER_MEMBERS).scan({ organizationId })) {
    const users = await usersOf(store, former);
    const back = await store.table(MEMBERS).find({ organizationId, userId: [...users.keys()] });
    for (const { userId } of back) users.delete(userId);
    const people = [...users.values()].map((user): Person => ({
      id: user.id,
      name: user.name,
      proof: proofs.of(user, 'former'),
      membership: null,
    }));
    await writer.rows('people', 'former', people);
    contents.formerMembers += people.length;
  }
}

type Users = Map<string, RowOf<typeof USERS>>;

async function usersOf(store: Store, rows: readonly { userId: string }[]): Promise<Users> {
  const users = await store.table(USERS).find({ id: rows.map(({ userId }) => userId) });
  return new Map(users.map((user) => [user.id, user]));
}

/** An archive may be handed to its tenant, so it holds no hash that opens anything else. */
async function ownPasswords(writing: Writing, users: Users): Promise<Map<string, string | null>> {
  const { store, organizationId } = writing;
  const own = new Set([...users.values()].flatMap(({ id, isOperator }) => (isOperator ? [] : id)));
  for (const member of await store.table(MEMBERS).find({ userId: [...own] })) {
    if (member.organizationId !== organizationId) own.delete(member.userId);
  }
  leaveBehind(writing, ELSEWHERE, users.size - own.size);
  const guarded = await enrolledAmong(store, [...own]);
  for (const userId of guarded) own.delete(userId);
  leaveBehind(writing, GUARDED, guarded.size);
  const accounts = await store.table(ACCOUNTS).find({ userId: [...own], providerId: 'credential' });
  return new Map(accounts.map(({ userId, password }) => [userId, password]));
}
