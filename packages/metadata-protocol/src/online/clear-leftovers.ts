import {
  NOTES,
  RUNNING_CHANGE,
  type Database,
  type Table,
  type Where,
} from '@objectsmith/driver-sql';
import { LIST_MEMBERS } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import type { Services } from '../services.js';

/** Ends the running change, and removes what it has left. Any step can be done again. It stops if the change gets another id. */
export async function clearLeftovers({ environment }: Services, id: string): Promise<void> {
  const { database } = environment;
  const row = await database.transaction(async (transaction) => {
    const running = transaction.table(RUNNING_CHANGE);
    await running.update({ id }, { state: 'ended', watches: null });
    return running.first({ id }, { only: ['leftovers'] });
  });
  if (!row) return;
  const { liveSchema, reader } = database;
  const { indexes, columns } = row.leftovers;
  const steps = [
    ...indexes.map((index) => () => liveSchema.dropIndex(index)),
    ...columns.flatMap(({ table, columnId, ...column }) => [
      () => deleteAll(database, LIST_MEMBERS, 'recordId', { columnId }),
      () => liveSchema.dropColumn(table, column),
    ]),
    () => deleteAll(database, NOTES, 'seq', {}),
  ];
  for (const step of steps) {
    if ((await reader.table(RUNNING_CHANGE).count({ id })) === 0) return;
    await step();
  }
  await database.transaction((transaction) => transaction.table(RUNNING_CHANGE).delete({ id }));
}

/** In batches, so that other writers get their turns. */
async function deleteAll<Row>(
  database: Database,
  table: Table<Row>,
  key: keyof Row & string,
  where: Where<Row>,
): Promise<void> {
  const limit = LIMITS.records;
  for (;;) {
    const rows = await database.reader.table(table).find(where, { only: [key], limit });
    if (rows.length === 0) return;
    await database.transaction((transaction) =>
      transaction.table(table).delete({ ...where, [key]: rows.map((row) => row[key]) }),
    );
  }
}
