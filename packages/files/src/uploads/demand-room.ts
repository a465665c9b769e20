import { isWalled } from '@objectsmith/core';
import {
  and,
  column,
  compare,
  not,
  oneOf,
  type Predicate,
  type Store,
} from '@objectsmith/driver-sql';
import { daysAgo } from '@objectsmith/jobs';
import { overLimit } from '@objectsmith/quotas';
import { formatBytes, LIMITS } from '@objectsmith/spec';
import type { Parts } from '../parts.js';
import { FILES, type FileRow } from '../tables.js';

const MB = 1024 * 1024;
/** What an organization may store under a wall, unless the operator says otherwise. */
const TENANT_MB = 20_480;
const RETRY_SECONDS = 600;

const isNull = (name: string): Predicate => oneOf(column(name), [null]);

/** Refuses a new upload that is past a limit. What has been announced counts, whether or not it has arrived. */
export async function demandRoom(
  { environment, megabytes }: Parts,
  store: Store,
  { organizationId, uploadedBy, form, size }: FileRow,
): Promise<void> {
  const isOwn = oneOf(column('organization_id'), [organizationId]);
  const count = (test: Predicate): Promise<number> =>
    store.records.count(FILES.name, and(isOwn, test));
  async function bytes(test: Predicate): Promise<number> {
    const sum = {
      kind: 'aggregate',
      function: 'sum',
      of: column('size', 'number'),
      scale: 0,
    } as const;
    const [row] = await store.records.select({
      table: FILES.name,
      columns: [sum],
      guard: and(isOwn, test),
    });
    return Number(row?.[0]) + size;
  }

  if (form === null) {
    const isWaiting = isNull('record_id');
    const isCallers = and(isWaiting, oneOf(column('uploaded_by'), [uploadedBy]));
    if (
      (await count(isCallers)) >= LIMITS.waitingFiles ||
      (await bytes(isWaiting)) > LIMITS.waitingBytes
    ) {
      throw overLimit(
        `Uploads that no record has taken are limited to ${LIMITS.waitingFiles} for each user, and ${formatBytes(LIMITS.waitingBytes)} for your organization. Save some in records, or wait a day.`,
        RETRY_SECONDS,
      );
    }
  } else {
    const isRecent = and(not(isNull('form')), compare(column('created_at'), '>', daysAgo(1).below));
    if (
      (await count(isRecent)) >= LIMITS.formFilesDaily ||
      (await bytes(isRecent)) > LIMITS.formBytesDaily
    ) {
      throw overLimit('This form takes no more files just now. Try again later.', RETRY_SECONDS);
    }
  }

  const usual = isWalled(environment.tenancy.posture) ? TENANT_MB : Infinity;
  const most = MB * (megabytes?.exceptions.get(organizationId) ?? megabytes?.each ?? usual);
  if (most < Infinity && (await bytes(true)) > most) {
    throw overLimit(
      `The organization may store ${formatBytes(most)} of files. Erase some records that have files, or ask the operator for a higher limit.`,
      RETRY_SECONDS,
    );
  }
}
