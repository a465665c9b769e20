import { dormantOnUpgrade, type Snapshot } from '@objectsmith/engine';
import { staysBehind, type FeatureWithRoutes, type Foundation } from '@objectsmith/feature';
import { daysAgo, sweep, Timetable, timingOf, type Appointment } from '@objectsmith/jobs';
import { definitionOf, type RulesByType } from '@objectsmith/registry';
import type { JOB_ROUTES } from '@objectsmith/spec';
import { armedJobs, isWhole } from './armed-jobs.js';
import { jobHandlers } from './job-handlers.js';
import { jobRules } from './job-rules.js';
import { JobRunner } from './job-runner.js';
import { jobRunsEraser } from './job-runs-eraser.js';
import { planJobs } from './plan-jobs.js';
import { queueJob } from './queue-job.js';
import { JOB_RUNS, JOB_TIMES } from './tables.js';

const KEEP_RUNS_DAYS = 30;

/** The metadata type `job`: functions of the config that are called on a schedule. */
export const scheduledJobs: FeatureWithRoutes<keyof typeof JOB_ROUTES> & {
  types: Pick<RulesByType, 'job'>;
} = {
  tables: [JOB_TIMES, JOB_RUNS],
  migrations: [dormantOnUpgrade((registry) => registry.list('job'))],
  archive: [staysBehind('Runs of jobs are logged only where they ran.', JOB_RUNS)],
  types: { job: jobRules },
  functionsIn(row) {
    const job = definitionOf(row, 'job');
    return isWhole(job) && job.enabled !== false ? [{ name: job.handler, path: ['handler'] }] : [];
  },
  participants: ({ functions }) => [planJobs(functions)],
  slowJobs: (parts) => [new JobRunner(parts)],
  clocks: (parts) => [
    new Timetable(parts.environment, JOB_TIMES, (snapshot) => appointmentsIn(parts, snapshot)).tick,
    sweep(parts.environment.database, JOB_RUNS, 'id', () => ({
      finishedAt: daysAgo(KEEP_RUNS_DAYS),
    })),
  ],
  eraser: () => jobRunsEraser,
  handlers: jobHandlers,
};

function appointmentsIn(parts: Foundation, { registry }: Snapshot): Map<string, Appointment> {
  return new Map(
    [...armedJobs(registry)].map(([name, job]) => [
      name,
      { timing: timingOf(job.schedule), keep: (transaction) => queueJob(parts, transaction, job) },
    ]),
  );
}
