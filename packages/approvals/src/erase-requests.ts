import { column, not, type Transaction, type Where } from '@objectsmith/driver-sql';
import { redactorOf, type Eraser } from '@objectsmith/feature';
import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { LIMITS } from '@objectsmith/spec';
import { ACTIONS, REQUESTS, SEATS, WATCHED, type RequestRow } from './tables.js';

/** Deletes the requests of records that leave the trash for good. A record that has taken one's id keeps its open ones. */
export function eraseRequests(
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
): Promise<void> {
  return deleteRequests(transaction, { tableId, recordId: recordIds, completedAt: { above: '' } });
}

/** Destroys the requests of tables that are purged. */
export const purgeRequests: CommitParticipant = {
  prepare: (_context, { purge = [] }) => ({
    async commit({ store }) {
      const tableId = purge.filter(({ kind }) => kind === 'table').map(({ id }) => id);
      if (tableId.length === 0) return {};
      await deleteRequests(store, { tableId });
      await store.table(WATCHED).delete({ id: tableId });
      return {};
    },
  }),
};

async function deleteRequests(transaction: Transaction, where: Where<RequestRow>): Promise<void> {
  for (;;) {
    const found = await transaction
      .table(REQUESTS)
      .find(where, { only: ['id'], limit: LIMITS.records });
    if (found.length === 0) return;
    const requestId = found.map(({ id }) => id);
    await transaction.table(ACTIONS).delete({ requestId });
    await transaction.table(SEATS).delete({ requestId });
    await transaction.table(REQUESTS).delete({ id: requestId });
  }
}

/** An erased user's decisions stand. Their comments go, and so do their name and address from those of others. */
export const commentsEraser: Eraser = {
  member(erasure) {
    const { organizationId, user } = erasure;
    const without = redactorOf([user]);
    const query = {
      where: { organizationId },
      matching: not({ kind: 'null', subject: column('comment') }),
      only: ['id', 'doneBy', 'comment'] as const,
    };
    return erasure.each(ACTIONS, query, async (lines, transaction) => {
      for (const { id, doneBy, comment: said } of lines) {
        const comment = doneBy === user.id ? null : without(said ?? '');
        if (comment !== said) await transaction.table(ACTIONS).update({ id }, { comment });
      }
    });
  },
};
