import { UniqueViolation, type Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import {
  ACCOUNTS,
  DEACTIVATIONS,
  FORMER_MEMBERS,
  MEMBERS,
  ORGANIZATIONS,
  USERS,
  type Identity,
} from '@objectsmith/identity';
import type { MatchedPerson } from './match-people.js';
import { refusal } from './problems.js';
import type { Survey } from './survey.js';

/** Stores the organization and its people. It comes last, since every sign-in waits for its turn. */
export async function storeOrganization(
  { authenticator, zones }: Identity,
  { home, manifest, people }: Survey,
  transaction: Transaction,
): Promise<void> {
  const { name, createdAt, timeZone } = manifest.organization;
  await transaction.takeTurn('identity');
  try {
    if (!home.exists) {
      const { id, slug } = home;
      await transaction.table(ORGANIZATIONS).insert([{ id, slug, name, createdAt }]);
    }
    await zones.store(transaction, home.id, timeZone);
    await storeAccounts(
      transaction,
      people.filter(({ hasAccount }) => !hasAccount),
    );
    await storeMembers(transaction, home.id, people);
    await storeDeactivations(transaction, home.id, people);
  } catch (error) {
    if (!(error instanceof UniqueViolation)) throw error;
    throw refusal(
      'Its slug, or the address or id of a member, has been taken meanwhile or is there twice.',
    );
  }
  authenticator.invalidate(transaction);
}

/** A former member gets an account with their name alone, to which nobody can sign in. */
async function storeAccounts(
  transaction: Transaction,
  people: readonly MatchedPerson[],
): Promise<void> {
  const now = new Date().toISOString();
  const stamps = { createdAt: now, updatedAt: now };
  await transaction.table(USERS).insert(
    people.map(({ userId: id, name, membership }) => ({
      ...stamps,
      id,
      name,
      email: membership?.email ?? `${id}@former-member.invalid`,
      emailVerified: false,
      image: null,
      isOperator: false,
    })),
  );
  await transaction.table(ACCOUNTS).insert(
    people.map(({ userId, membership }) => ({
      ...stamps,
      id: newId(),
      userId,
      accountId: userId,
      providerId: 'credential',
      password: membership?.passwordHash ?? null,
      isVouched: false,
    })),
  );
}

async function storeMembers(
  transaction: Transaction,
  organizationId: string,
  people: readonly MatchedPerson[],
): Promise<void> {
  const [members, former] = [transaction.table(MEMBERS), transaction.table(FORMER_MEMBERS)];
  const idsOf = (rows: { userId: string }[]): Set<string> => new Set(rows.map((row) => row.userId));
  const joined = idsOf(await members.find({ organizationId }));
  const left = idsOf(await former.find({ organizationId }));
  const coming = people.filter(({ userId }) => !joined.has(userId));
  const now = new Date().toISOString();
  await members.insert(
    coming.flatMap(({ userId, membership, hasAccount }) => {
      if (!membership) return [];
      // A session begins in its user's oldest membership, and that must stay the one that they had.
      const createdAt = hasAccount ? now : membership.since;
      return { id: newId(), organizationId, userId, role: membership.role, createdAt };
    }),
  );
  await former.insert(
    coming
      .filter(({ userId, membership }) => !membership && !left.has(userId))
      .map(({ userId }) => ({ organizationId, userId })),
  );
}

/** A member without access arrives without it. Nobody could give the operator's back. */
async function storeDeactivations(
  transaction: Transaction,
  organizationId: string,
  people: readonly MatchedPerson[],
): Promise<void> {
  const marks = transaction.table(DEACTIVATIONS);
  const marked = new Set((await marks.find({ organizationId })).map(({ userId }) => userId));
  await marks.insert(
    people
      .filter((each) => each.membership?.isDeactivated && !each.isOperator)
      .filter(({ userId }) => !marked.has(userId))
      .map(({ userId }) => ({ organizationId, userId, state: 'deactivated', heirId: null })),
  );
}
