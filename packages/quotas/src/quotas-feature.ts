import type { Feature } from '@objectsmith/feature';
import { JOBS } from '@objectsmith/jobs';
import type { Limit } from './limit.js';
import { recordCounter } from './record-counter.js';
import { RequestRate } from './request-rate.js';
import { Stock } from './stock.js';

type Subject = 'requests' | 'runs' | 'records';

/** What holds under a wall, unless the operator says otherwise. */
export const DEFAULT_LIMITS: Record<Subject, number> = {
  requests: 120_000,
  runs: 1_000_000,
  records: 10_000_000,
};

export interface QuotaOptions {
  limits: Record<Subject, Limit | undefined>;
  /** A subject without a limit or a default has none. */
  defaults: Partial<Record<Subject, number>>;
}

/** Limits what each organization asks, queues and stores. */
export function quotas({ limits, defaults }: QuotaOptions): Feature {
  const limitOf =
    (subject: Subject) =>
    (organizationId: string): number =>
      limits[subject]?.exceptions.get(organizationId) ??
      limits[subject]?.each ??
      defaults[subject] ??
      Infinity;
  return {
    observers: (foundation) =>
      (limits.records ?? defaults.records) ? [recordCounter(foundation, limitOf('records'))] : [],
    admission({ environment, logger }) {
      const requests = new RequestRate(limitOf('requests'));
      const runs = new Stock(
        {
          name: 'queued runs',
          told: 'before',
          limitOf: limitOf('runs'),
          count: (organizationId, store = environment.database.readerFor(organizationId)) =>
            store.table(JOBS).count({ organizationId }),
          refusal: (limit) => ({
            message: `Your organization may have ${limit} runs waiting. Try again when some have ended.`,
            retryAfter: 10,
          }),
        },
        logger,
      );
      return {
        request: (party) => requests.admit(party),
        jobs: (transaction, organizationId, count) => runs.add(transaction, organizationId, count),
      };
    },
  };
}
