import type { Environment } from '@objectsmith/engine';
import { dueIn, type JobClock } from '@objectsmith/jobs';
import { isTaken } from '../file-row.js';
import { FILES, type FileRow } from '../tables.js';
import { deleteFiles } from './discard.js';
import { holderOf } from './holder-of.js';

const REST_MS = 2000;
const DAY_MS = 24 * 3_600_000;
/** The files of one transaction. Other writers get their turns between those. */
const BATCH = 50;

/** A clock that deletes the files which are due, unless something holds them. */
export function sweepFiles(environment: Environment): JobClock {
  let sweptAt = 0;
  return async () => {
    if (Math.abs(Date.now() - sweptAt) < REST_MS) return;
    sweptAt = Date.now();
    const dueAt = { below: dueIn(0) };
    const due = await environment.database.reader
      .table(FILES)
      .find({ dueAt }, { only: ['id'], orderBy: ['dueAt'], limit: BATCH });
    if (due.length === 0) return;
    await environment.write(async (transaction, { storage }) => {
      const files = transaction.table(FILES);
      const gone: FileRow[] = [];
      // Locked, so that no write takes or releases one between the look and its verdict.
      const where = { id: due.map(({ id }) => id), dueAt };
      for (const file of await files.find(where, { orderBy: ['id'], lock: 'change' })) {
        const holder = isTaken(file) ? await holderOf(transaction, storage, file) : undefined;
        const next = holder === 'field' ? null : dueIn(DAY_MS);
        if (holder) await files.update({ id: file.id }, { dueAt: next });
        else gone.push(file);
      }
      await deleteFiles(transaction, gone);
    });
    if (due.length === BATCH) sweptAt = 0;
  };
}
