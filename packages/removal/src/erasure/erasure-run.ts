import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import {
  walkTable,
  whereKeys,
  primaryKeyOf,
  type Store,
  type Table,
  type TableQuery,
  type Transaction,
} from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts, Erasure } from '@objectsmith/feature';
import { JobFailure, type Job, type RetryRule } from '@objectsmith/jobs';
import { cleanValues, type Replacement } from './replacement.js';

/** After this long without a batch, the node is taken to have died. */
const CLAIM_MS = 30_000;
const WAIT_MS = 250;

/** An erasure is never given up. */
export const ERASURE_RETRIES: RetryRule = { maxRetries: Infinity, backoffMs: 1000 };

/** One try at an erasure. It keeps no progress: the next finds what is left. */
export class ErasureRun {
  #claimedAt = -Infinity;

  constructor(
    readonly parts: CoreParts,
    private readonly job: Job<unknown>,
  ) {}

  /** Reads what is committed. */
  get reader(): Store {
    return this.parts.environment.database.readerFor('');
  }

  /** An erasure as features see it. */
  replacing(replacement: Replacement): Erasure {
    return {
      batch: (work) => this.batch(work),
      each: (table, query, work) => this.each(table, query, work),
      clean: (...asked) => cleanValues(replacement, ...asked),
    };
  }

  /** It waits while a change of metadata copies rows, since that would not hear of these writes. */
  async batch<Result>(
    work: (transaction: Transaction, snapshot: Snapshot) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      if (this.job.stopping.aborted) throw new JobFailure('The server was stopped.');
      const done = await this.job.step(async (transaction, snapshot, hold) => {
        hold(CLAIM_MS);
        const mustWait = this.parts.environment.watchesIn(transaction) !== undefined;
        return mustWait ? undefined : { result: await work(transaction, snapshot) };
      });
      this.#claimedAt = performance.now();
      await (done ? yieldToOthers() : sleep(WAIT_MS));
      if (done) return done.result;
    }
  }

  /** For long reads that find nothing to do. */
  async carryOn(): Promise<void> {
    const isDue = performance.now() - this.#claimedAt > CLAIM_MS / 6 || this.job.stopping.aborted;
    await (isDue ? this.batch(() => Promise.resolve()) : yieldToOthers());
  }

  async each<Row, Key extends keyof Row & string>(
    table: Table<Row>,
    query: TableQuery<Row, Key>,
    work: (
      rows: Pick<Row, Key>[],
      transaction: Transaction,
      snapshot: Snapshot,
    ) => Promise<unknown>,
  ): Promise<void> {
    const only = [...new Set([...(primaryKeyOf(table) as Key[]), ...query.only])];
    for await (const found of walkTable(this.reader, table, query)) {
      if (found.length > 0) {
        await this.batch(async (transaction, snapshot) => {
          const rows: Pick<Row, Key>[] = [];
          for (const keys of whereKeys(table, found as Partial<Row>[])) {
            rows.push(...(await transaction.table(table).find(keys, { only, lock: 'change' })));
          }
          if (rows.length > 0) await work(rows, transaction, snapshot);
        });
      } else await this.carryOn();
    }
  }

  /** Deletes the rows that a query finds. */
  async deleteAll<Row>(
    table: Table<Row>,
    query: Omit<TableQuery<Row, never>, 'only'>,
  ): Promise<void> {
    for await (const found of walkTable(this.reader, table, { ...query, only: [] })) {
      if (found.length > 0) {
        await this.batch(async (transaction) => {
          for (const keys of whereKeys<Row>(table, found)) {
            await transaction.table(table).delete(keys);
          }
        });
      } else await this.carryOn();
    }
  }

  /** Waits until every write that began earlier has ended. Later ones are refused. SQLite has one writer anyway. */
  async outwaitWrites(): Promise<void> {
    if (!this.reader.hasRowLocks) return;
    await this.parts.environment.database.transaction(() => Promise.resolve(), { exclusive: true });
  }
}
