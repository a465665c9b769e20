import { and, column, oneOf } from '@objectsmith/driver-sql';
import type { ShareSource } from '@objectsmith/engine';
import { stampsOf } from '@objectsmith/sharing';
import type { WatchedTables } from './lock/watched-tables.js';
import { SEATS } from './tables.js';

/** Lets an approver read a record for as long as it waits for them. */
export function shareSource(watched: WatchedTables): ShareSource {
  return {
    openings({ registry, object: { name, tableId }, userId }, operation) {
      if (operation !== 'read' || !watched.mayHave(registry, name, tableId)) return [];
      const where = and(
        oneOf(column('user_id'), [userId]),
        oneOf(column('state'), ['waiting']),
        oneOf(column('table_id'), [tableId]),
      );
      return [
        {
          link: {
            kind: 'related',
            subject: column('id'),
            table: SEATS.name,
            key: 'record_id',
            where,
          },
          where: true,
          async describe(store, record) {
            const theirs = { userId, state: 'waiting', tableId, recordId: record?.id } as const;
            const seat = record && (await store.table(SEATS).first(theirs));
            const detail = "It waits for this user's approval.";
            return seat && { kind: 'approval', name: seat.requestId, detail };
          },
        },
      ];
    },
    stamps: stampsOf,
    conditionOf: () => undefined,
  };
}
