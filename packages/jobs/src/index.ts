export { JobFailure, type FailedTry, type Job, type JobKind, type RetryRule } from './job-kind.js';
export * from './job-queue.js';
export type { JobTally } from './job-tally.js';
export * from './job-worker.js';
export * from './sweep.js';
export { dueIn, JOBS, type JobRow } from './tables.js';
export * from './timetable.js';
export * from './timing.js';
