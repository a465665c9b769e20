import type { CoreParts } from '@objectsmith/feature';
import { DEACTIVATIONS, EVERYWHERE, INVITATIONS, MEMBERS, USERS } from '@objectsmith/identity';
import type { JobKind } from '@objectsmith/jobs';
import type { User } from '@objectsmith/spec';
import { z } from 'zod';
import { ERASURE_RETRIES, ErasureRun } from '../erasure/erasure-run.js';
import { replaceInRecords } from '../erasure/replace-in-records.js';
import { handOver, withinTenancy } from '../erasure/replacement.js';
import { tenantTables } from '../erasure/system-tables.js';
import { eraseAccounts } from './erase-accounts.js';
import { forgetUsers } from './forget-users.js';
import { claimLoners } from './loners.js';

const PayloadSchema = z.object({
  userId: z.string(),
  organizationIds: z.array(z.string()),
  sharedHeirId: z.string().nullable(),
  cleared: z.array(z.string()),
  everywhere: z.boolean(),
});

type Payload = z.infer<typeof PayloadSchema>;

export const USER_JOB = { name: 'removal.user', payload: PayloadSchema };

/** The job that erases a user from some organizations, and then their account, if no other knows it. */
export function userErasure(parts: CoreParts): JobKind<Payload> {
  return {
    ...USER_JOB,
    run: (job) => erase(new ErasureRun(parts, job), job.payload),
    retry: () => ERASURE_RETRIES,
    failed: () => Promise.resolve(),
  };
}

async function erase(run: ErasureRun, payload: Payload): Promise<void> {
  const { userId, organizationIds, cleared } = payload;
  const user = await run.batch((transaction) =>
    transaction.table(USERS).first({ id: userId }, { only: ['id', 'email', 'name'] }),
  );
  if (!user) return;
  const marks = { userId, organizationId: organizationIds, state: 'erasing' } as const;
  for (const { organizationId, heirId } of await run.reader.table(DEACTIVATIONS).find(marks)) {
    if (heirId !== null) await eraseMember(run, { user, organizationId, heirId }, cleared);
  }
  // In one transaction, so that of two organizations that erase them at once, the later sees the account free.
  const users = await run.batch(async (transaction) => {
    await transaction.takeTurn('identity');
    await transaction.table(DEACTIVATIONS).delete(marks);
    return claimLoners(run.parts, transaction, [userId], EVERYWHERE);
  });
  await eraseAccounts(run, users, payload);
}

async function eraseMember(
  run: ErasureRun,
  member: { user: User; organizationId: string; heirId: string },
  cleared: readonly string[],
): Promise<void> {
  const [{ parts }, { user, organizationId, heirId }] = [run, member];
  // From here on, no record can be pointed at them.
  await run.batch(async (transaction) => {
    const where = { organizationId, userId: user.id };
    const left = await transaction.table(MEMBERS).first(where, { lock: 'delete' });
    if (left) await parts.identity.members.end(transaction, left);
    parts.identity.authenticator.invalidate(transaction);
  });
  await run.outwaitWrites();

  const replacement = withinTenancy(handOver([user.id], heirId, cleared));
  const erasure = { ...run.replacing(replacement), ...member };
  for (const eraser of parts.erasers()) await eraser.member?.(erasure);
  await replaceInRecords(run, organizationId, replacement);
  await run.deleteAll(INVITATIONS, { where: { organizationId, email: user.email } });
  for (const table of tenantTables(parts, [DEACTIVATIONS])) {
    await forgetUsers(run, table, { organizationId }, [user.id], heirId);
  }
}
