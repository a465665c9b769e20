export * from './calls/config-functions.js';
export * from './calls/missing-functions.js';
export * from './jobs/scheduled-jobs.js';
