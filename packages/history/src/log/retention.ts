import { ObjectsmithError, present } from '@objectsmith/core';
import type { Database, Store, Transaction } from '@objectsmith/driver-sql';
import { daysAgo } from '@objectsmith/jobs';
import { CHANGES, ENTRIES, LOG, type ChangeRow } from '../tables.js';
import { SLICE } from './find-changes.js';

const REST_MS = 60_000;

/** The transactions of one tick. Other clocks and jobs get their turns between ticks. */
const BATCHES = 10;

/** How far back the log reaches. */
export class Retention {
  #restsUntil = 0;

  constructor(private readonly days: number) {}

  /** A log that has been off has a gap, so it begins anew. */
  async begin(database: Database): Promise<void> {
    const isOn = this.days > 0;
    const isSettled = async (store: Store): Promise<boolean> => {
      const log = await store.table(LOG).first();
      return log !== undefined && isOn === (log.since !== null);
    };
    if (await isSettled(database.reader)) return;
    await database.transaction(
      async (transaction) => {
        if (await isSettled(transaction)) return;
        const [log, since] = [transaction.table(LOG), isOn ? new Date().toISOString() : null];
        if ((await log.update({ id: 1 }, { since })) > 0) return;
        await log.insert([{ id: 1, since, lastRound: 0, sweptRound: 0, sweptSeq: 0 }]);
      },
      { exclusive: true },
    );
  }

  /** The moment from which on every change is kept. Refuses if the log is off. */
  async since(store: Store): Promise<string> {
    const since = await this.#since(store);
    if (since !== undefined) return since;
    throw new ObjectsmithError(
      'NOT_IN_HISTORY',
      'This server keeps no history: OS_HISTORY_DAYS is off.',
    );
  }

  /** Clears away the oldest changes, a batch at a time. */
  async sweep(database: Database): Promise<void> {
    for (let batch = 0; batch < BATCHES && Date.now() >= this.#restsUntil; batch++) {
      const { reader } = database;
      const since = await this.#since(reader);
      const oldest = await reader.table(CHANGES).find({}, { orderBy: ['seq'], limit: SLICE });
      const kept = oldest.findIndex(
        ({ at, round }) => round === null || (since !== undefined && at >= since),
      );
      const stale = kept < 0 ? oldest : oldest.slice(0, kept);
      const cleared =
        stale.length > 0 && (await database.transaction((each) => clear(each, stale, since)));
      if (!cleared) this.#restsUntil = Date.now() + REST_MS;
    }
  }

  async #since(store: Store): Promise<string | undefined> {
    const { since } = present(await store.table(LOG).first(), 'the log');
    if (since === null || this.days === 0) return undefined;
    return [since, daysAgo(this.days).below].sort()[1];
  }
}

/** The log says first that it no longer covers these, so none is ever read in part. Gives how many rows went. */
async function clear(
  transaction: Transaction,
  stale: readonly ChangeRow[],
  since: string | undefined,
): Promise<number> {
  const { round, seq } = present(stale.at(-1), 'a change');
  const [log, entries] = [transaction.table(LOG), transaction.table(ENTRIES)];
  await log.update({ id: 1, sweptSeq: { below: seq } }, { sweptRound: round ?? 0, sweptSeq: seq });
  if (since !== undefined) await log.update({ id: 1, since: { below: since } }, { since });
  const changeId = stale.map(({ id }) => id);
  const batch = await entries.find({ changeId }, { only: ['seq'], limit: SLICE });
  await entries.delete({ seq: batch.map((entry) => entry.seq) });
  if (batch.length === SLICE) return SLICE;
  // The last stays, without its entries. It may mark the end of the log, and SQLite would give its `seq` out again.
  const going = stale.slice(0, -1).map((change) => change.seq);
  return batch.length + (await transaction.table(CHANGES).delete({ seq: going }));
}
