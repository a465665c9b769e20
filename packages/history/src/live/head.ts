import { setTimeout as sleep } from 'node:timers/promises';
import {
  and,
  column,
  compare,
  type Database,
  type Predicate,
  type Store,
} from '@objectsmith/driver-sql';
import { numberChanges } from '../log/number-changes.js';
import { CHANGES, type ChangeRow } from '../tables.js';
import { isBefore, WHOLE, type Cursor } from './cursor.js';

/** Each poll wakes every stream, so with many of them it comes less often. */
const POLL_MS = { least: 200, most: 450, perStream: 0.25 };

/** With more new changes than this, every stream looks for itself. */
const NOTED = 5000;

/** What a stream follows: some tables, in some organizations or, outside tenancy, in all. */
export interface Scope {
  tableId: string;
  homes: readonly string[] | undefined;
}

/** The end of the log, as this node last saw it. It is polled once for all streams, and only while some wait for that. */
export class Head {
  cursor: Cursor = { round: 0, seq: 0, place: WHOLE };
  /** From where on `#touched` is whole. */
  #notedFrom: Cursor | undefined;
  /** The last change to each table, in each organization and in any. */
  readonly #touched = new Map<string, Cursor>();
  #polling: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;
  #tick: Promise<void> | undefined;
  /** How many streams have waited since the last tick was set. */
  #waiting = 0;

  constructor(private readonly database: Database) {}

  /** Resolves once the head is past all that is committed now. */
  refresh(): Promise<void> {
    this.#next ??= Promise.allSettled([this.#polling]).then(() => {
      this.#next = undefined;
      return (this.#polling = this.#poll());
    });
    return this.#next;
  }

  /** Resolves after the next poll. */
  tick(): Promise<void> {
    this.#waiting++;
    if (this.#tick) return this.#tick;
    const { least, most, perStream } = POLL_MS;
    const pause = Math.min(least + perStream * this.#waiting, most);
    this.#waiting = 0;
    return (this.#tick = sleep(pause, undefined, { ref: false }).then(() => {
      this.#tick = undefined;
      return this.refresh();
    }));
  }

  /** Whether there may be anything between a cursor and the head for a stream. */
  hasNews(scopes: readonly Scope[], cursor: Cursor): boolean {
    if (!isBefore(cursor, this.cursor)) return false;
    if (!this.#notedFrom || isBefore(cursor, this.#notedFrom)) return true;
    return scopes.some(({ tableId, homes = ['*'] }) =>
      homes.some((home) => isBefore(cursor, this.#touched.get(`${tableId} ${home}`) ?? cursor)),
    );
  }

  async #poll(): Promise<void> {
    const { reader } = this.database;
    await numberChanges(this.database);
    const fresh = this.#notedFrom && (await changesAfter(reader, this.cursor, true, NOTED));
    if (fresh && fresh.length < NOTED) {
      for (const change of fresh) {
        this.cursor = cursorAfter(change);
        for (const [tableId] of change.counts) {
          for (const home of [change.organizationId, '*']) {
            this.#touched.set(`${tableId} ${home}`, this.cursor);
          }
        }
      }
    } else {
      const last = await reader.table(CHANGES).first(
        // A copy of a SQLite database brings changes of round 0 to a server.
        { round: reader.hasRowLocks ? { above: -1 } : 0 },
        { orderBy: ['round', 'seq'], descending: true },
      );
      this.#notedFrom = this.cursor = last ? cursorAfter(last) : this.cursor;
      this.#touched.clear();
    }
  }
}

export function cursorAfter({ round, seq }: ChangeRow): Cursor {
  return { round: round ?? 0, seq, place: WHOLE };
}

/** The changes that a cursor has not passed in full, in their order. */
export async function changesAfter(
  store: Store,
  { round, seq, place }: Cursor,
  matching: Predicate,
  limit: number,
): Promise<ChangeRow[]> {
  const [changes, orderBy] = [store.table(CHANGES), ['round', 'seq'] as const];
  const rest = and(compare(column('seq'), place === WHOLE ? '>' : '>=', seq), matching);
  const found = await changes.find({ round }, { matching: rest, orderBy, limit });
  if (found.length === limit || !store.hasRowLocks) return found;
  return [
    ...found,
    ...(await changes.find(
      { round: { above: round } },
      { matching, orderBy, limit: limit - found.length },
    )),
  ];
}
