import { groupBy } from '@objectsmith/core';
import { column, oneOf, type Store } from '@objectsmith/driver-sql';
import type { ChangeObserver, Environment } from '@objectsmith/engine';
import type { Feature, Foundation } from '@objectsmith/feature';
import { JOBS } from '@objectsmith/jobs';
import type { Limit } from './limit.js';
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

function recordCounter(
  { environment, logger }: Foundation,
  limitOf: (organizationId: string) => number,
): ChangeObserver {
  const records = new Stock(
    {
      name: 'stored records',
      told: 'after',
      limitOf,
      count: (organizationId, store = environment.database.readerFor(organizationId)) =>
        countRecords(environment, organizationId, store),
      refusal: (limit) => ({
        message: `Your organization may store ${limit} records. Delete some, or ask the operator for a higher limit.`,
        retryAfter: 60,
      }),
    },
    logger,
  );
  return {
    watches: (_registry, _object, action) => action === 'create',
    async rowsChanged(changes) {
      for (const [organizationId, own] of groupBy(changes, ({ change }) => change.organizationId)) {
        const transaction = own[0]?.scene.transaction;
        if (transaction && organizationId !== null) {
          await records.add(transaction, organizationId, own.length);
        }
      }
    },
    tableChanged: () => Promise.resolve(),
  };
}

/** Those of removed objects do not count, since the organization cannot delete them. */
async function countRecords(
  environment: Environment,
  organizationId: string,
  { records }: Store,
): Promise<number> {
  const isOwn = oneOf(column('organization_id'), [organizationId]);
  let count = 0;
  for (const { table, retired } of environment.current.storage.tables.values()) {
    if (!retired) count += await records.count(table, isOwn);
  }
  return count;
}
