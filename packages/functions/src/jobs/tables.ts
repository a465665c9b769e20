import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import { timetableTable } from '@objectsmith/jobs';
import type { JobRun } from '@objectsmith/spec';

const { label, text, integer, optional } = COLUMNS;

export const JOB_TIMES = timetableTable('sys_job_schedule', 10);

/** The log of the runs of scheduled jobs. One that has not ended is in the queue under the same id. */
export const JOB_RUNS = defineTable({
  name: 'sys_job_run',
  since: 10,
  columns: {
    id: label(),
    organizationId: optional(label()),
    job: label(),
    status: label<JobRun['status']>(),
    attempts: integer(),
    error: optional(text()),
    startedAt: label(),
    finishedAt: optional(label()),
  },
  indexes: [['organizationId', 'job', 'id'], ['job', 'id'], ['finishedAt']],
});

export type JobRunRow = RowOf<typeof JOB_RUNS>;

/** The columns of a run that has ended. */
export function ended(
  status: 'completed' | 'failed' | 'cancelled',
  error: string | null = null,
): Pick<JobRunRow, 'status' | 'error' | 'finishedAt'> {
  return { status, error, finishedAt: new Date().toISOString() };
}
