import type { Party } from '@objectsmith/turns';
import type BetterSqlite from 'better-sqlite3';
import type { Read, SqlValue } from '../connection.js';
import { KeptLists } from './kept-lists.js';
import { Meter } from './meter.js';
import { fail } from './sqlite-errors.js';
import { Statements } from './statements.js';

/** What one organization's reads may take of one turn of the event loop. */
const SHARE_MS = 10;

/** What a read gets beyond that, so that one of a few rows never waits for a thread. */
const LEAST_MS = 0.25;

/** Reads on the event loop, which is fastest, for as long as that keeps nobody waiting. Then it throws `TooCostly`. */
export class LoopReader {
  readonly #meter = new Meter();
  readonly #statements: Statements;
  readonly #lists: KeptLists;
  readonly #spentMs = new Map<Party, number>();

  constructor(database: BetterSqlite.Database) {
    this.#statements = new Statements(database, this.#meter.effort);
    this.#lists = new KeptLists(database);
  }

  rows(statement: Read, party: Party): SqlValue[][] {
    const spentMs = this.#spentMs.get(party) ?? 0;
    this.#meter.start(Math.max(SHARE_MS - spentMs, LEAST_MS));
    try {
      return this.#statements.rows(this.#lists.shorten(statement));
    } catch (error) {
      return fail(error);
    } finally {
      if (this.#meter.spentMs > 0) {
        if (this.#spentMs.size === 0) setImmediate(() => this.#spentMs.clear());
        this.#spentMs.set(party, spentMs + this.#meter.spentMs);
      }
    }
  }
}
