import { chunks } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import { JOBS } from '@objectsmith/jobs';
import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { issueAt, LIMITS, type Issue } from '@objectsmith/spec';
import { armedWebhooks } from '../definition/armed-webhooks.js';
import { cancelled } from '../delivery/queue-deliveries.js';
import { DELIVERIES } from '../tables.js';
import { watchedBy } from './plan-sending.js';

/** Ends the waiting deliveries of each webhook that a change removes, switches off or points at another object. */
export const cancelDeliveries: CommitParticipant = {
  prepare({ snapshot, store }) {
    const armed = [...armedWebhooks(snapshot.registry).keys()];
    if (armed.length === 0) return undefined;
    const stopped = (next: Snapshot): string[] =>
      armed.filter((name) => watchedBy(name, snapshot) !== watchedBy(name, next));
    return {
      async plan(plan, { next }) {
        const warnings: Issue[] = [];
        for (const name of stopped(next)) {
          const rows = await store.table(DELIVERIES).count({ webhook: name, finishedAt: null });
          if (rows === 0) continue;
          const message = `Its deliveries that still wait are cancelled: ${rows}.`;
          warnings.push({
            ...issueAt({ type: 'webhook', name }, [], 'deliveries_cancelled', message),
            rows,
          });
        }
        return { ...plan, warnings: [...plan.warnings, ...warnings] };
      },
      async commit({ store: transaction }, { next }) {
        const deliveries = transaction.table(DELIVERIES);
        for (const webhook of stopped(next)) {
          const waiting = { webhook, finishedAt: null };
          const rows = await deliveries.find(waiting, { only: ['id'] });
          for (const batch of chunks(rows, LIMITS.records)) {
            await transaction.table(JOBS).delete({ id: batch.map(({ id }) => id) });
          }
          await deliveries.update(waiting, cancelled());
        }
        return {};
      },
    };
  },
};
