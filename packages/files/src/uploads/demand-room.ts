import { isWalled } from '@objectsmith/core';
import {
  and,
  column,
  compare,
  not,
  oneOf,
  type Predicate,
  type Store,
  type Transaction,
} from '@objectsmith/driver-sql';
import { daysAgo } from '@objectsmith/jobs';
import { overLimit } from '@objectsmith/quotas';
import { formatBytes, LIMITS } from '@objectsmith/spec';
import { isWhole } from '../file-row.js';
import { deleteFiles } from '../keeping/discard.js';
import type { Parts } from '../parts.js';
import { FILES, type FileRow } from '../tables.js';

const MB = 1024 * 1024;
/** What an organization may store under a wall, unless the operator says otherwise. */
const TENANT_MB = 20_480;
const RETRY_SECONDS = 600;

const isNull = (name: string): Predicate => oneOf(column(name), [null]);

/** Refuses a new upload that is past a limit. Its sender's unfinished tries of the same file make way for it. */
export async function demandRoom(
  parts: Parts,
  transaction: Transaction,
  file: FileRow,
): Promise<void> {
  const { organizationId, uploadedBy, name, size } = file;
  let lack = await lackOfRoom(parts, transaction, file);
  if (lack !== undefined && uploadedBy !== null) {
    const tries = await transaction
      .table(FILES)
      .find({ organizationId, recordId: null, uploadedBy, size }, { lock: 'change' });
    const stale = tries.filter((each) => each.name === name && !isWhole(each));
    await deleteFiles(transaction, stale);
    if (stale.length > 0) lack = await lackOfRoom(parts, transaction, file);
  }
  if (lack !== undefined) throw overLimit(lack, RETRY_SECONDS);
}

/** The limit that an upload would pass, in words. What has been announced counts, whether or not it has arrived. */
async function lackOfRoom(
  { environment, megabytes }: Parts,
  store: Store,
  { organizationId, uploadedBy, form, size }: FileRow,
): Promise<string | undefined> {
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
      return `Uploads that no record has taken are limited to ${LIMITS.waitingFiles} for each user, and ${formatBytes(LIMITS.waitingBytes)} for your organization. Save some in records, or wait a day.`;
    }
  } else {
    const isRecent = and(not(isNull('form')), compare(column('created_at'), '>', daysAgo(1).below));
    if (
      (await count(isRecent)) >= LIMITS.formFilesDaily ||
      (await bytes(isRecent)) > LIMITS.formBytesDaily
    ) {
      return 'This form takes no more files just now. Try again later.';
    }
  }

  const usual = isWalled(environment.tenancy.posture) ? TENANT_MB : Infinity;
  const most = MB * (megabytes?.exceptions.get(organizationId) ?? megabytes?.each ?? usual);
  if (most < Infinity && (await bytes(true)) > most) {
    return `The organization may store ${formatBytes(most)} of files. Erase some records that have files, or ask the operator for a higher limit.`;
  }
  return undefined;
}
