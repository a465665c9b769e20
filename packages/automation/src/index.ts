export * from './create-automation.js';
export { Vault } from './vault.js';
export { cancelJobs } from './queue/cancel-jobs.js';
export { RunQueue } from './queue/run-queue.js';
export { recordTriggers } from './triggers/record-triggers.js';
