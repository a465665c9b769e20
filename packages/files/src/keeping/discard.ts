import { randomUUID } from 'node:crypto';
import { groupBy } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { dueIn, jobRow, JOBS, type JobKind, type JobRow } from '@objectsmith/jobs';
import { z } from 'zod';
import { storedChunks } from '../file-row.js';
import type { Parts } from '../parts.js';
import { FILES, type FileRow } from '../tables.js';

const PayloadSchema = z.object({ contentId: z.string(), keys: z.array(z.string()) });
type Payload = z.infer<typeof PayloadSchema>;

const DISCARD = { name: 'discard_bytes', payload: PayloadSchema };
const HOLD_MS = 600_000;
/** About a month of tries, since nothing else knows of the bytes. */
const RETRY = { maxRetries: 750, backoffMs: 5000 };

/** A job that takes bytes out of the store, unless a file has them by then. It is in no organization, so it outlives one. */
export function discardJob(payload: Payload, afterMs = 0): JobRow {
  const job = { id: randomUUID(), organizationId: null, packageId: null, payload };
  return jobRow(DISCARD, job, dueIn(afterMs));
}

/** Deletes files. Their bytes follow after the commit, with the last copy. */
export async function deleteFiles(
  transaction: Transaction,
  files: readonly FileRow[],
): Promise<void> {
  if (files.length === 0) return;
  await transaction.table(FILES).delete({ id: files.map(({ id }) => id) });
  const jobs = [...groupBy(files, (file) => file.contentId)].flatMap(([contentId, [file]]) => {
    const keys = file ? storedChunks(file).map(({ key }) => key) : [];
    return keys.length > 0 ? [discardJob({ contentId, keys })] : [];
  });
  await transaction.table(JOBS).insert(jobs);
}

export function discardKind({ shelf, environment }: Parts): JobKind<Payload> {
  return {
    ...DISCARD,
    async run(job) {
      const { contentId, keys } = job.payload;
      const file = await job.step((transaction, _snapshot, hold) => {
        hold(HOLD_MS);
        return transaction.table(FILES).first({ contentId }, { only: ['chunks'] });
      });
      const used = new Set(file && storedChunks(file).map(({ key }) => key));
      const store = await shelf.open(environment.database);
      for (const key of keys) if (!used.has(key)) await store.remove(key);
      await job.step(() => Promise.resolve());
    },
    retry: () => RETRY,
    failed: () => Promise.resolve(),
  };
}
