import type { JobTally } from '@objectsmith/jobs';
import type { Backlog } from '../backlog.js';
import { family, type Series } from '../exposition.js';

const OUTCOMES = ['done', 'retried', 'failed'] as const;

export function triesFamilies(tallies: ReadonlyMap<string, JobTally>): string[] {
  return [
    family(
      'gauge',
      'objectsmith_jobs_running',
      'Jobs that this node is at.',
      [...tallies].map(([kind, { running }]) => [{ kind }, running]),
    ),
    family(
      'counter',
      'objectsmith_job_tries_total',
      'Tries at jobs on this node, by how they ended.',
      [...tallies].flatMap(([kind, tally]) =>
        OUTCOMES.map((outcome): Series => [{ kind, outcome }, tally[outcome]]),
      ),
    ),
  ];
}

/** Where not all jobs were looked at, a kind that was not met has no figure, rather than a zero. */
export function backlogFamilies(kinds: readonly string[], { at, states }: Backlog): string[] {
  const met = (state: keyof Backlog['states']): string[] =>
    kinds.filter((kind) => !states[state].isCapped || states[state].kinds.has(kind));
  const age = (dueAt: string | undefined): number => (dueAt ? (at - Date.parse(dueAt)) / 1000 : 0);
  return [
    family(
      'gauge',
      'objectsmith_jobs_queued',
      'Jobs in the queue that all nodes share. Where it is capped, there are at least so many.',
      (['due', 'later'] as const).flatMap((state) =>
        met(state).map((kind): Series => [
          { kind, state },
          states[state].kinds.get(kind)?.count ?? 0,
        ]),
      ),
    ),
    family(
      'gauge',
      'objectsmith_jobs_capped',
      'Is 1 if there are more jobs than a scrape counts.',
      Object.entries(states).map(([state, { isCapped }]) => [{ state }, Number(isCapped)]),
    ),
    family(
      'gauge',
      'objectsmith_jobs_oldest_due_seconds',
      'For how long the oldest job has been due.',
      met('due').map((kind) => [{ kind }, age(states.due.kinds.get(kind)?.firstDueAt)]),
    ),
  ];
}
