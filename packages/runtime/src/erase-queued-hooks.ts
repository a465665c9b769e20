import { chunks } from '@objectsmith/core';
import {
  ERASED,
  mentionsUser,
  namesRecords,
  withoutUser,
  type Eraser,
  type OnErased,
} from '@objectsmith/feature';
import { JOBS } from '@objectsmith/jobs';
import type { JsonObject } from '@objectsmith/spec';
import { HOOK_JOB, waitingOf } from './async-hooks.js';

/** The ids that one statement looks for. */
const SOUGHT = 100;

const ONLY = ['id', 'payload'] as const;

/** Takes a user out of the records that queued runs of hooks hold. A run of their own write goes on with nobody's rights. */
export const queuedHooksEraser: Eraser = {
  member(erasure) {
    const { organizationId, user } = erasure;
    const where = { kind: HOOK_JOB.name, organizationId };
    const query = { where, matching: mentionsUser('payload', user), only: ONLY };
    return erasure.each(JOBS, query, async (jobs, store) => {
      for (const { id, payload } of jobs) {
        const cleaned = withoutUser(payload, erasure) as JsonObject;
        if (waitingOf(payload as JsonObject).userId === user.id) cleaned.userId = ERASED;
        await store.table(JOBS).update({ id }, { payload: cleaned });
      }
    });
  },
};

/** Drops the queued runs of hooks that are about erased records. */
export const eraseQueuedHooks: OnErased = async (transaction, tableId, recordIds, { readers }) => {
  const [jobs, where] = [transaction.table(JOBS), { kind: HOOK_JOB.name, organizationId: readers }];
  for (const ids of chunks(recordIds, SOUGHT)) {
    const found = await jobs.find(where, { matching: namesRecords('payload', ids), only: ONLY });
    for (const { id, payload } of found) {
      const { seen, ...run } = waitingOf(payload as JsonObject);
      const subject = (seen.record ?? seen.previous)?.id;
      if (run.tableId === tableId && ids.some((each) => each === subject)) {
        await jobs.delete({ id });
      }
    }
  }
};
