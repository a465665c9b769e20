import type { Transaction } from '@objectsmith/driver-sql';
import { TIME_ZONES } from './tables.js';

/** Deletes an organization's choice of a zone. Its revision stays in a blank row, since nodes count from the highest. */
export async function forgetTimeZone(transaction: Transaction, id: string): Promise<void> {
  await transaction.takeTurn('identity');
  const zones = transaction.table(TIME_ZONES);
  const last = await zones.first({}, { orderBy: ['revision'], descending: true });
  await zones.delete({ id });
  if (last?.id === id) await zones.put({ id: 'erased', timeZone: 'UTC', revision: last.revision });
}
