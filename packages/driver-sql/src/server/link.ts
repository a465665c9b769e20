import { ObjectsmithError, present } from '@objectsmith/core';
import { BoundedRows } from '../bounded-rows.js';
import {
  plain,
  type Connection,
  type Fragment,
  type Read,
  type SqlValue,
  type Write,
} from '../connection.js';
import { timedOut } from '../failures.js';

/** How long a server gets to accept a connection, or to report its own time-out. */
export const GRACE_MS = 5000;

export interface Reply {
  names: string[];
  rows: SqlValue[][];
  changed: number;
}

/** A driver's connection. */
export interface Wire {
  /** Rejects with a coded error, where there is one. */
  send(statement: Fragment): Promise<Reply>;
  /** Present where several statements can be answered in one round trip. */
  sendAll?: (statements: readonly Fragment[]) => Promise<Reply[]>;
  /** Hands over each row as it arrives, and keeps none. */
  stream(statement: Fragment, onRow: (row: SqlValue[]) => void): Promise<void>;
  /** Keeps a statement to go ahead of the next one, and says whether it could. */
  holdBack?: (statement: Fragment) => boolean;
  /** False once it has ended, or is not to be used again. */
  isUsable(): boolean;
  close(): Promise<void>;
  /** Ends it without waiting for the server. */
  cut(): void;
  /** Opens an unchanging view. Absent where a connection for views does that with its first statement. */
  beginView?: string;
  /** The statements that lift the server's time-out, and that set it again. */
  timeout: Record<'lift' | 'set', string>;
}

/** A connection to a server. It gives up on one that has stopped answering. */
export class Link implements Connection {
  #isHurried = true;
  #isCut = false;
  #readAhead: { statement: Read; rows: SqlValue[][] } | undefined;

  constructor(
    private readonly wire: Wire,
    private readonly timeoutMs: number,
  ) {}

  get isUsable(): boolean {
    return !this.#isCut && this.wire.isUsable();
  }

  /** Whether the time-out holds. */
  get isHurried(): boolean {
    return this.#isHurried;
  }

  send(statement: Fragment): Promise<Reply> {
    this.#readAhead = undefined;
    return this.#timed(this.wire.send(statement));
  }

  sendAll(statements: readonly Fragment[]): Promise<Reply[]> {
    this.#readAhead = undefined;
    return this.#timed(present(this.wire.sendAll, 'a pipeline')(statements));
  }

  /**
   * A server sends all rows, wanted or not. Those past `maxBytes` are dropped as they come; a link that
   * `mayHangUp`, as one outside a transaction, spares the server the rest.
   */
  async rows(statement: Read, { mayHangUp = false } = {}): Promise<SqlValue[][]> {
    const known = this.#readAhead;
    this.#readAhead = undefined;
    if (known?.statement === statement) return known.rows;
    if (statement.maxBytes === undefined) return (await this.send(statement)).rows;
    const found = new BoundedRows(statement.maxBytes);
    await this.#timed(
      new Promise<void>((resolve, reject) => {
        const onRow = (row: SqlValue[]): void => {
          if (!found.isFull) found.add(row);
          else if (mayHangUp) {
            resolve();
            this.#cut();
          }
        };
        this.wire.stream(statement, onRow).then(resolve, reject);
      }),
    );
    return found.rows;
  }

  /** Runs a read now. If the very next statement is that one, it gets these rows. */
  async readAhead(statement: Read): Promise<void> {
    this.#readAhead = { statement, rows: await this.rows(statement) };
  }

  async run(statement: Write): Promise<number> {
    this.#readAhead = undefined;
    if (statement.mayWait && this.wire.holdBack?.(statement)) return 0;
    return (await this.send(statement)).changed;
  }

  /** Runs work, then commits the open transaction or, if the work fails, rolls it back. */
  async conclude<Result>(work: () => Promise<Result>): Promise<Result> {
    let result: Result;
    try {
      result = await work();
    } catch (error) {
      await this.tidy('rollback');
      throw error;
    }
    try {
      await this.run(plain('commit'));
    } catch (cause) {
      await this.tidy('rollback');
      if (this.isUsable) throw cause;
      const message =
        'The database went away during the commit. The change is there whole or not at all: look before trying again.';
      throw new ObjectsmithError('SERVICE_UNAVAILABLE', message, undefined, { cause });
    }
    return result;
  }

  /** Runs work on one unchanging view of the data. */
  async inView<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.wire.beginView) await this.run(plain(this.wire.beginView));
    return this.conclude(work);
  }

  /** Runs work without the time-out. Building an index takes as long as it takes. */
  async unhurried<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.run(plain(this.wire.timeout.lift));
    this.#isHurried = false;
    try {
      return await work();
    } finally {
      this.#isHurried = true;
      await this.tidy(this.wire.timeout.set);
    }
  }

  /** Runs a statement that gives something up. If that fails, so does the link, which gives up everything. */
  async tidy(sql: string): Promise<void> {
    // eslint-disable-next-line objectsmith/no-swallowed-error -- ending the connection does what the statement was for
    if (this.isUsable) await this.run(plain(sql)).catch(() => this.#cut());
    else this.#cut();
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.#cut(), GRACE_MS);
    if (this.isUsable) await this.wire.close();
    clearTimeout(timer);
    this.#cut();
  }

  #timed<Result>(reply: Promise<Result>): Promise<Result> {
    if (!this.#isHurried) return reply;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(timedOut());
        this.#cut();
      }, this.timeoutMs + GRACE_MS);
      void reply.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  #cut(): void {
    this.#isCut = true;
    this.wire.cut();
  }
}

/** After so long without a word, a server ends a connection and frees its locks. */
export function silenceMs(timeoutMs: number): number {
  return Math.max(60_000, 2 * timeoutMs);
}
