import type { Foundation } from '@objectsmith/feature';
import { dueIn, type JobClock } from '@objectsmith/jobs';
import { WAITS } from '../tables.js';
import { answerWait } from './answer-wait.js';

/** How many waits one transaction ends, so that other writers get their turns. */
const BATCH = 100;

/** A retry forgets a failure, and so waits anew. */
const TOO_LATE = { error: 'Its signal did not come in time.' };

/** Ends the waits whose time has come. Until then they are no jobs, and cost one seek in an index for all of them. */
export function timers({ environment: { database }, jobs }: Foundation): JobClock {
  return async () => {
    const due = await database.reader
      .table(WAITS)
      .find(
        { dueAt: { below: dueIn(1) } },
        { only: ['id', 'runId', 'signal'], orderBy: ['dueAt'], limit: BATCH },
      );
    if (due.length === 0) return;
    // In one order on every node, since each locks its run.
    due.sort((a, b) => a.runId.localeCompare(b.runId));
    await database.transaction(async (transaction) => {
      for (const wait of due) {
        await answerWait(
          jobs,
          transaction,
          wait,
          wait.signal === null ? { result: null } : TOO_LATE,
        );
      }
    });
  };
}
