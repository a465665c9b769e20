import { present } from '@objectsmith/core';
import type { Database, Transaction } from '@objectsmith/driver-sql';
import { CHANGES, LOG } from '../tables.js';

const ROUND = 5000;

/**
 * On a server, transactions do not commit in the order of their `seq`. So changes get a round once they are committed,
 * one round after another, and whoever has read up to a round has missed nothing. No writer waits for that.
 * SQLite has one writer, and all its changes are of round 0.
 */
export async function numberChanges(database: Database): Promise<void> {
  const { reader } = database;
  if (!reader.hasRowLocks) return;
  let isDue = (await reader.table(CHANGES).first({ round: null }, { only: ['seq'] })) !== undefined;
  while (isDue) {
    isDue = await database.transaction(async (transaction) => {
      const [log, changes] = [transaction.table(LOG), transaction.table(CHANGES)];
      const { lastRound } = present(await log.first({ id: 1 }, { lock: 'change' }), 'the log');
      const due = await changes.find(
        { round: null },
        { only: ['seq'], orderBy: ['round', 'seq'], limit: ROUND },
      );
      if (due.length === 0) return false;
      await changes.update({ seq: due.map(({ seq }) => seq) }, { round: lastRound + 1 });
      await log.update({ id: 1 }, { lastRound: lastRound + 1 });
      return due.length === ROUND;
    });
  }
}

/** Puts the changes that a server has numbered into SQLite's one round. */
export async function dropRounds(transaction: Transaction): Promise<void> {
  if (transaction.hasRowLocks) return;
  await transaction.table(CHANGES).update({}, { round: 0 });
  await transaction.table(LOG).update({}, { lastRound: 0, sweptRound: 0 });
}
