import { chunks } from '@objectsmith/core';
import { COLUMNS, defineTable, type Migration } from '@objectsmith/driver-sql';
import { jobRow, JOBS } from '@objectsmith/jobs';
import { RUNS, TRANSCRIPTS, type FlowWork, type TranscriptEntry } from '../tables.js';
import { jobOf, RUN_JOB } from './run-queue.js';

const { label, integer, json, optional } = COLUMNS;

/** In format 3 a run was its own place in the queue. */
const FORMER_RUNS = defineTable({
  name: RUNS.name,
  since: 3,
  columns: {
    ...RUNS.columns,
    dueAt: optional(label()),
    turn: integer(),
    work: json<FlowWork & { journal: TranscriptEntry[] }>(),
  },
  indexes: [['dueAt']],
});

/** Gives each run that has not ended its job, and its transcript a row of its own. */
export const QUEUE_WAITING_RUNS: Migration = {
  format: 4,
  former: FORMER_RUNS,
  drops: ['dueAt', 'turn'],
  async run(transaction) {
    const former = transaction.table(FORMER_RUNS);
    const waiting = await former.find({ dueAt: { above: '' } }, { only: ['id'] });
    for (const batch of chunks(waiting, 100)) {
      for (const {
        work: { journal, ...work },
        ...run
      } of await former.find({ id: batch.map(({ id }) => id) })) {
        const { id: runId, organizationId } = run;
        await transaction.table(RUNS).update({ id: runId }, { work });
        await transaction
          .table(TRANSCRIPTS)
          .insert([
            { runId, part: 0, organizationId, revision: work.revision ?? 0, entries: journal },
          ]);
        const job = jobOf(run, { isManual: run.trigger === 'manual' });
        await transaction
          .table(JOBS)
          .insert([{ ...jobRow(RUN_JOB, job, run.dueAt ?? ''), retries: run.retries }]);
      }
    }
  },
};
