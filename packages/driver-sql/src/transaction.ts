import { isRefusal } from '@objectsmith/core';
import { plain } from './connection.js';
import { Counters, keyOf, takeAtOnce, takeInTime, type Counter } from './counters.js';
import type { TransactionOptions } from './dialect.js';
import { Executor } from './executor.js';
import { HopeLost } from './failures.js';
import { Fate, type FateStep } from './fate.js';
import { RowMutator } from './row-mutator.js';
import { Store } from './store.js';
import type { Table } from './system/define-table.js';
import { appendixOf } from './system/encoding.js';

/** How long a transaction waits for a pooler's second connection. A long one would hold the lock long, so it tries harder. */
const ASIDE_MS = { short: 100, long: 2000 };

/** Ends the savepoint of a rehearsal. */
class Rehearsed extends Error {
  constructor(readonly result: unknown) {
    super('The rehearsal is taken back.');
  }
}

/** A store inside a write transaction. */
export class Transaction extends Store {
  /** Numbers that its work keeps, by a name or an object. A savepoint that fails puts them back. */
  readonly tallies = new Map<string | object, number>();
  /** See `ByTransaction`. */
  readonly attachments = new Map<object, unknown>();
  readonly #counters = new Counters(this.executor, this.tallies);
  readonly #lastSteps = new Set<(transaction: Transaction) => Promise<unknown>>();
  readonly #steps = new Set<() => void>();
  #depth = 0;

  private constructor(
    executor: Executor,
    private readonly options: TransactionOptions,
    private readonly fate: Fate,
  ) {
    super(executor);
  }

  /** Runs work on a connection whose transaction is open. Gives its result, and the steps for after the commit. */
  static async run<Result>(
    executor: Executor,
    options: TransactionOptions,
    work: (transaction: Transaction) => Promise<Result>,
    fate = new Fate(),
  ): Promise<{ result: Result; steps: Iterable<() => void> }> {
    const transaction = new Transaction(executor, options, fate);
    try {
      const result = await work(transaction);
      await transaction.#counters.store();
      for (const step of transaction.#lastSteps) await step(transaction);
      return { result, steps: transaction.#steps };
    } catch (error) {
      // Its caller hears only when those who share its commit have had their turns.
      fate.settle(false);
      throw error;
    }
  }

  static mutatorOf({ executor }: Transaction): RowMutator {
    return new RowMutator(executor);
  }

  /** Whether it may change tables, so that no other connection can be asked about them meanwhile. */
  get isExclusive(): boolean {
    return this.options.exclusive === true;
  }

  /** Whether it may wait for a statement on another connection. A pooler may have none left while this one is open. */
  get mayAskAside(): boolean {
    return !this.isExclusive && this.executor.dialect.mayRunDry?.() !== true;
  }

  /** The organization whose work this is. */
  get party(): TransactionOptions['party'] {
    return this.options.party;
  }

  /** Inserts rows that nothing but a failing database refuses. A server gets them with the next statement, and SQLite with those of a whole group. */
  append<Row>(table: Table<Row>, rows: readonly Omit<Row, 'seq'>[]): Promise<void> {
    const { append } = this.executor.connection;
    const appendix = appendixOf(table, rows);
    if (!append) {
      const { table: name, columns } = appendix.into;
      return new RowMutator(this.executor).insert(name, columns, appendix.rows, { mayWait: true });
    }
    append(appendix);
    return Promise.resolve();
  }

  /** Runs a step last, and once. For a row that everyone needs, whose lock is then held only for the commit. */
  beforeCommit(step: (transaction: Transaction) => Promise<unknown>): void {
    this.#lastSteps.add(step);
  }

  /** Runs a step once the transaction has committed, before its caller goes on. It dies with a savepoint that fails. */
  afterCommit(step: () => void): void {
    this.#steps.add(step);
  }

  /** Runs a step once what has been written so far is committed, or taken back. A commit whose answer is lost counts as kept. */
  onceSettled(step: FateStep): void {
    this.fate.add(step);
  }

  /** Runs work whose failure undoes only itself. */
  async savepoint<Result>(work: () => Promise<Result>): Promise<Result> {
    const { connection } = this.executor;
    // On MySQL a savepoint replaces any other of its name.
    const savepoint = `savepoint step${this.#depth}`;
    await connection.run(plain(savepoint));
    const [promised, last, tallies] = [this.#steps.size, this.#lastSteps.size, [...this.tallies]];
    const { mark } = this.fate;
    this.#depth++;
    try {
      return await work();
    } catch (error) {
      for (const step of [...this.#steps].slice(promised)) this.#steps.delete(step);
      for (const step of [...this.#lastSteps].slice(last)) this.#lastSteps.delete(step);
      this.fate.undo(mark);
      this.tallies.clear();
      for (const [name, tally] of tallies) this.tallies.set(name, tally);
      await connection.run(plain(`rollback to ${savepoint}`));
      throw error;
    } finally {
      this.#depth--;
      await connection.run(plain(`release ${savepoint}`));
    }
  }

  /** The same for work on many rows. A hopeful transaction spares it the savepoint, in which SQLite copies every page that it changes. */
  batch<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.options.isHopeful) return this.savepoint(work);
    return work().catch((error: unknown) => {
      throw isRefusal(error) ? new HopeLost() : error;
    });
  }

  /** Runs work, and then takes back all that it wrote. */
  async rehearse<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await this.savepoint(async () => {
        throw new Rehearsed(await work());
      });
    } catch (error) {
      if (error instanceof Rehearsed) return error.result as Result;
      throw error;
    }
  }

  /** Waits for the other transactions that have a turn at this subject. For checks that have no row to lock. */
  async takeTurn(subject: string, organization: string | null = null): Promise<void> {
    if (this.hasRowLocks) {
      await this.#advance({ fieldId: `turn ${subject}`, series: '' }, organization, 0);
    }
  }

  /** Takes the next number of a field's counter, which then waits for this transaction. Each organization counts for itself. */
  takeNumber(counter: Counter, organization: string | null): Promise<number> {
    return this.#advance(counter, organization, 1);
  }

  /**
   * The same for a counter that all organizations share. It takes no lock, and so may leave a gap. Only if a
   * pooler has no second connection in time does it lock the counter like any other.
   */
  async takeSharedNumber(counter: Counter): Promise<number> {
    const key = keyOf(counter, null);
    if (this.isExclusive || !this.hasRowLocks || this.#counters.holds(key)) {
      return this.takeNumber(counter, null);
    }
    const { dialect } = this.executor;
    const aside = new Executor(dialect, dialect.readerFor(this.options.party));
    const number = await (this.mayAskAside
      ? takeAtOnce(aside, key)
      : takeInTime(aside, key, this.options.long ? ASIDE_MS.long : ASIDE_MS.short));
    return number ?? this.takeNumber(counter, null);
  }

  /** Moves a field's counter up to a number, unless it is past that. */
  async raiseCounter(counter: Counter, organization: string | null, count: number): Promise<void> {
    const last = await this.#advance(counter, organization, 0);
    if (last < count) await this.#advance(counter, organization, count - last);
  }

  #advance(counter: Counter, organization: string | null, count: number): Promise<number> {
    return this.#counters.advance(keyOf(counter, organization), count);
  }
}

/** The only way to change a record's row. ESLint keeps it for the engine's row writer, which tells the observers. */
export function mutatorOf(transaction: Transaction): RowMutator {
  return Transaction.mutatorOf(transaction);
}
