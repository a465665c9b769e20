import {
  DEACTIVATIONS,
  FORMER_MEMBERS,
  INVITATIONS,
  MEMBERS,
  SECOND_FACTOR_EVENTS,
  USERS,
  VERIFICATIONS,
} from '@objectsmith/identity';
import { AUDIT } from '@objectsmith/metadata-protocol';
import type { User } from '@objectsmith/spec';
import { forgetUsersInCommits } from '../erasure/clean-commits.js';
import type { ErasureRun } from '../erasure/erasure-run.js';
import { replaceInRecords } from '../erasure/replace-in-records.js';
import { handOver } from '../erasure/replacement.js';
import { systemTables } from '../erasure/system-tables.js';
import { forgetUsers } from './forget-users.js';

/** What becomes of what names an account outside tenancy. */
interface Terms {
  sharedHeirId: string | null;
  cleared: readonly string[];
  everywhere: boolean;
}

/** Erases accounts that `claimLoners` has given. The rows by which a later try would find them go last, together. */
export async function eraseAccounts(
  run: ErasureRun,
  users: readonly User[],
  { sharedHeirId: heirId, cleared, everywhere }: Terms,
): Promise<void> {
  if (users.length === 0) return;
  const [{ parts }, userId] = [run, users.map(({ id }) => id)];
  const replacement = handOver(userId, heirId, cleared);
  const erasure = { ...run.replacing(replacement), users, everywhere };
  for (const eraser of parts.erasers()) await eraser.accounts?.(erasure);
  await replaceInRecords(run, null, replacement);
  if (everywhere) {
    await run.deleteAll(INVITATIONS, { where: { email: users.map(({ email }) => email) } });
  }
  // A refusal quotes what was sent.
  await run.deleteAll(AUDIT, { where: { actor: userId, outcome: 'denied' } });
  await run.deleteAll(VERIFICATIONS, { where: { value: userId } });
  await run.deleteAll(SECOND_FACTOR_EVENTS, { where: { userId, organizationId: null } });
  for (const table of systemTables(parts, [MEMBERS, FORMER_MEMBERS, DEACTIVATIONS])) {
    await forgetUsers(run, table, {}, userId, heirId);
  }
  await forgetUsersInCommits(run, userId);
  await run.batch(async (transaction) => {
    await transaction.takeTurn('identity');
    await transaction.table(MEMBERS).delete({ userId });
    await transaction.table(FORMER_MEMBERS).delete({ userId });
    await transaction.table(DEACTIVATIONS).delete({ userId });
    await transaction.table(USERS).delete({ id: userId });
    parts.identity.authenticator.invalidate(transaction);
  });
}
