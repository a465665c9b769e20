import { setTimeout as sleep } from 'node:timers/promises';
import { chunks } from '@objectsmith/core';
import {
  column,
  RUNNING_CHANGE,
  SEQUENCES,
  type Table,
  type Transaction,
} from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import {
  forgetTimeZone,
  FORMER_MEMBERS,
  MEMBERS,
  REMOVED_ORGANIZATIONS,
  SESSIONS,
} from '@objectsmith/identity';
import type { JobKind } from '@objectsmith/jobs';
import { MAKERS } from '@objectsmith/metadata-protocol';
import type { User } from '@objectsmith/spec';
import { z } from 'zod';
import { forgetOrganizationInCommits } from '../erasure/clean-commits.js';
import { ERASURE_RETRIES, ErasureRun } from '../erasure/erasure-run.js';
import { replaceInRecords } from '../erasure/replace-in-records.js';
import { unlink } from '../erasure/replacement.js';
import { tenantTables } from '../erasure/system-tables.js';
import { walkRecords } from '../erasure/walk-records.js';
import { eraseAccounts } from '../users/erase-accounts.js';
import { ACCOUNTS_AT_ONCE, claimLoners, usersOf } from '../users/loners.js';
import { eraseMetadata } from './erase-metadata.js';

/** The job has its organization's id. It belongs to none, or it would be erased with it. */
const JOB = { name: 'removal.organization', payload: z.object({}) };

/** These say what the organization made and who its users were, so they go last. */
const GUIDES: readonly Table[] = [MAKERS, MEMBERS, FORMER_MEMBERS];

export function queueErasure(
  { jobs }: CoreParts,
  transaction: Transaction,
  id: string,
): Promise<void> {
  return jobs.add(transaction, JOB, [{ id, organizationId: null, packageId: null, payload: {} }]);
}

/** The job that erases a removed organization. */
export function organizationErasure(parts: CoreParts): JobKind<z.infer<typeof JOB.payload>> {
  return {
    ...JOB,
    run: (job) => erase(new ErasureRun(parts, job), job.id),
    retry: () => ERASURE_RETRIES,
    failed: (transaction, { id, reason }) =>
      transaction.table(REMOVED_ORGANIZATIONS).update({ id }, { failure: reason }),
  };
}

async function erase(run: ErasureRun, organizationId: string): Promise<void> {
  const { parts } = run;
  const isLeft = await run.batch((transaction) =>
    transaction.table(REMOVED_ORGANIZATIONS).update({ id: organizationId }, { failure: null }),
  );
  if (isLeft === 0) return;
  await run.outwaitWrites();

  const erasure = { ...run.replacing(unlink(organizationId)), organizationId };
  for (const eraser of parts.erasers()) await eraser.organization?.(erasure);
  await replaceInRecords(run, null, unlink(organizationId));
  await eraseRecords(run, organizationId);
  const where = { organizationId };
  for (const table of tenantTables(parts, [...GUIDES, RUNNING_CHANGE])) {
    await run.deleteAll(table, { where });
  }
  await eraseMetadata(run, organizationId);
  await forgetOrganizationInCommits(run, organizationId);
  for (const userIds of chunks(await usersOf(run.reader, organizationId), ACCOUNTS_AT_ONCE)) {
    const users = await run.batch((transaction) =>
      letUsersGo(parts, transaction, userIds, organizationId),
    );
    await eraseAccounts(run, users, { sharedHeirId: null, cleared: [], everywhere: false });
  }
  for (const table of tenantTables(parts).filter((each) => GUIDES.includes(each))) {
    await run.deleteAll(table, { where });
  }
  await eraseMentions(run, organizationId);
  await run.batch(async (transaction) => {
    await forgetTimeZone(transaction, organizationId);
    await transaction.table(REMOVED_ORGANIZATIONS).delete({ id: organizationId });
    parts.identity.authenticator.invalidate(transaction);
  });
  parts.logger.info({ organizationId }, 'An organization is erased.');
}

/** Claims the loners among some users, and unties the others in the same step: of two erasures at once, the later has to see them free. */
async function letUsersGo(
  parts: CoreParts,
  transaction: Transaction,
  userIds: readonly string[],
  organizationId: string,
): Promise<User[]> {
  const loners = await claimLoners(parts, transaction, userIds, organizationId);
  const userId = userIds.filter((id) => !loners.some((user) => user.id === id));
  await transaction.table(MEMBERS).delete({ organizationId, userId });
  await transaction.table(FORMER_MEMBERS).delete({ organizationId, userId });
  return loners;
}

async function eraseRecords(run: ErasureRun, organizationId: string): Promise<void> {
  const { environment, engine } = run.parts;
  for (const table of environment.current.storage.tables.values()) {
    for await (const ids of walkRecords(run, table, organizationId, true)) {
      await run.batch((transaction, { storage }) =>
        engine.eraseRows(transaction, table, storage.columnsOf(table.id), ids),
      );
    }
  }
}

/** Where its id stands in another way than as a row's organization. */
async function eraseMentions(run: ErasureRun, organizationId: string): Promise<void> {
  const subject = column('organization_id');
  await run.deleteAll(SEQUENCES, {
    matching: { kind: 'text', subject, match: 'startsWith', text: organizationId },
  });
  const chosen = { activeOrganizationId: organizationId };
  await run.each(SESSIONS, { where: chosen, only: ['id'] }, (sessions, transaction) =>
    transaction
      .table(SESSIONS)
      .update({ ...chosen, id: sessions.map(({ id }) => id) }, { activeOrganizationId: null }),
  );
  // A change that it had begun cannot land, and is cleared away with its row.
  while ((await run.reader.table(RUNNING_CHANGE).count({ organizationId })) > 0) {
    await sleep(250);
    await run.carryOn();
  }
}
