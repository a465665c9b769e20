import { remember } from '@objectsmith/core';
import type { Store, Where } from '@objectsmith/driver-sql';
import { JOBS, type JobRow } from '@objectsmith/jobs';

/** How many jobs of each state a scrape looks at. */
const MOST = 10_000;

interface Survey {
  kinds: Map<string, { count: number; firstDueAt: string }>;
  /** There are more than were looked at. */
  isCapped: boolean;
}

/** The job queue at a moment. */
export interface Backlog {
  at: number;
  states: Record<'due' | 'later', Survey>;
}

/** Reads two stretches of one index, so its cost has a bound however long the queue is. */
export async function readBacklog(store: Store): Promise<Backlog> {
  const at = Date.now();
  const due = await survey(store, { below: new Date(at + 1).toISOString() });
  const later = await survey(store, { above: new Date(at).toISOString() });
  return { at, states: { due, later } };
}

async function survey(store: Store, dueAt: Where<JobRow>['dueAt']): Promise<Survey> {
  const rows = await store
    .table(JOBS)
    .find({ dueAt }, { only: ['kind', 'dueAt'], orderBy: ['dueAt'], limit: MOST + 1 });
  const kinds: Survey['kinds'] = new Map();
  for (const row of rows.slice(0, MOST)) {
    remember(kinds, row.kind, () => ({ count: 0, firstDueAt: row.dueAt })).count++;
  }
  return { kinds, isCapped: rows.length > MOST };
}
