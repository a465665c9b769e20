import type { ChangeProgress } from './change-progress.js';

// Studio's bundle holds this file, so it imports only types.

/** What Studio and the command call each phase of a change. */
export const PHASE_LABELS: Record<ChangeProgress['phase'], string> = {
  waiting: 'Waiting for another change',
  checking: 'Checking records',
  filling: 'Moving values',
  indexing: 'Building indexes',
  landing: 'Switching over',
  clearing: 'Clearing up',
};
