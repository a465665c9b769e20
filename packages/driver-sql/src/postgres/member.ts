import { remember } from '@objectsmith/core';
import type { Connection, Read, SqlValue, Work, Write } from '../connection.js';
import { Deadlock } from '../failures.js';
import { POSTGRES_SYNTAX } from './postgres-syntax.js';

const { change, hold, delete: remove } = POSTGRES_SYNTAX.locks;

/** These locks keep other writers away, but not the members of one transaction from each other. */
const EXCLUDING = new RegExp([change, hold, remove].join('|'));

type Rows = SqlValue[][];

/** What the members of one transaction have in common. */
export interface Common {
  /** What the transaction read as it began. */
  opening: { statement: Read; rows: Rows };
  /** Who has locked each record, by its id. */
  holders: Map<SqlValue, object>;
}

/**
 * One write's part in a transaction that it shares. It may read, and then make changes that need no answer.
 * Those are kept here until its work has succeeded, so no member sees another's, and a refusal has nothing to undo.
 * If it needs anything else it drops out, as the loser of a deadlock does, and has to run again alone.
 */
export class Member<Result = unknown> {
  outcome: Promise<Result> | undefined;
  isOut = false;
  /** The read that it waits for. With no rows for an answer, it drops out. */
  question: { statement: Read; answer(rows?: Rows): void } | undefined;
  #writes: Write[] = [];
  #ended: 'fulfilled' | 'rejected' | undefined;

  constructor(private readonly work: Work<Result>) {}

  readonly runOn: Work<Result> = (connection) => (this.outcome = this.work(connection));

  start(common: Common): void {
    const connection: Connection = {
      rows: (statement) => this.#read(statement, common),
      run: (statement) => this.#keep(statement),
    };
    // Its caller gets the result, or the failure, from `outcome`.
    void Promise.allSettled([this.runOn(connection)]).then(
      ([{ status }]) => (this.#ended = status),
    );
  }

  /** Gives what it has to store. If its work has not ended, it drops out. */
  finish(): readonly Write[] {
    this.isOut ||= this.#ended === undefined;
    this.question?.answer();
    return this.#ended === 'fulfilled' && !this.isOut ? this.#writes : [];
  }

  async #read(statement: Read, { opening, holders }: Common): Promise<Rows> {
    if (statement === opening.statement) return opening.rows;
    const { sql, id, maxBytes } = statement;
    const locksOne = id !== undefined && sql.endsWith(change);
    const isFree = locksOne ? remember(holders, id, () => this) === this : !EXCLUDING.test(sql);
    const mayAsk = !this.isOut && !this.question && this.#writes.length === 0;
    if (!isFree || !mayAsk || maxBytes !== undefined) return this.#dropOut();
    // Nobody waits for a record that another transaction holds.
    const sent = locksOne ? { ...statement, sql: `${sql} skip locked` } : statement;
    const rows = await new Promise<Rows | undefined>((answer) => {
      this.question = { statement: sent, answer };
    });
    this.question = undefined;
    return !rows || (locksOne && rows.length === 0) ? this.#dropOut() : rows;
  }

  #keep(statement: Write): Promise<number> {
    if (this.isOut || !statement.isUncounted) return this.#dropOut();
    this.#writes.push(statement);
    return Promise.resolve(0);
  }

  #dropOut(): Promise<never> {
    this.isOut = true;
    return Promise.reject(new Deadlock(undefined));
  }
}
