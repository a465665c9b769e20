import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { LIMITS } from '@objectsmith/spec';
import { BoundedRows } from './bounded-rows.js';
import type { SqlValue } from './connection.js';
import type { Executor } from './executor.js';
import {
  compileCountOfWays,
  compileSelect,
  type Selection,
  type Source,
} from './query/compile-select.js';
import { compileStage, type Stage } from './query/compile-stage.js';
import { and, column, compare, type Operand, type Predicate } from './query/predicate.js';
import { scanInOrder, type OrderedScan } from './scan-in-order.js';

const SCAN_BATCH = 1000;
/** The values that one statement of a walk reads. */
const WALKED = { file: 10_000, server: 150_000 };
const FEW_BATCHES = 4;
const ID = column('id');
const COUNT: Operand = { kind: 'aggregate', function: 'count' };

/** Reads rows by physical names. It knows nothing of objects or permissions. */
export class RecordStore {
  constructor(private readonly executor: Executor) {}

  select(source: Source, selection: Selection = {}): Promise<SqlValue[][]> {
    const { connection, dialect } = this.executor;
    return connection.rows(compileSelect(dialect.syntax, source, selection));
  }

  /** The rows of a statement of several steps, in no order. */
  selectStage(
    stage: Stage,
    bounds: Required<Pick<Selection, 'limit' | 'maxBytes'>>,
  ): Promise<SqlValue[][]> {
    const { connection, dialect } = this.executor;
    return connection.rows(compileStage(dialect.syntax, stage, bounds));
  }

  /**
   * Every row of a source, in batches between which other requests are served. `source.guard` and the order should have an index
   * together. `after` gives the rows that follow one, as ranges of that index.
   */
  async *walk(
    source: Source,
    { where, orderBy }: Required<Pick<Selection, 'where' | 'orderBy'>>,
    after: (row: SqlValue[]) => Predicate[],
  ): AsyncGenerator<SqlValue[][]> {
    // Only SQLite hides tests, and it hands over all rows of a statement at once. A server's arrive bit by bit.
    const isServer = !this.executor.dialect.syntax.unindexed;
    const limit = Math.ceil(WALKED[isServer ? 'server' : 'file'] / source.columns.length);
    const hidden = compare({ kind: 'test', predicate: where }, '=', 1);
    let ranges: Predicate[] = [true];
    for (let range, batches = 0; (range = ranges.shift()) !== undefined;) {
      // By another index, every batch sorts all the matches again. That pays only while they are few.
      const test = isServer || batches < FEW_BATCHES ? where : hidden;
      const rows = await this.select(source, { where: and(test, range), orderBy, limit });
      yield rows;
      const last = rows[limit - 1];
      if (!last) continue;
      ranges = after(last);
      batches++;
      await yieldToOthers();
    }
  }

  /** Stored rows in batches of bounded size, by any index. */
  inOrder(scan: OrderedScan): AsyncGenerator<SqlValue[][]> {
    return scanInOrder(this.executor, scan);
  }

  async count(table: string, guard: Predicate, where: Predicate = true): Promise<number> {
    const { connection, dialect } = this.executor;
    const apart = compileCountOfWays(dialect.syntax, table, guard, where);
    const [row] = await (apart
      ? connection.rows(apart)
      : this.select({ table, columns: [COUNT], guard: and(guard, where) }));
    return Number(row?.[0]);
  }

  async exists(table: string, guard: Predicate): Promise<boolean> {
    return (await this.select({ table, columns: [ID], guard }, { limit: 1 })).length > 0;
  }

  /** How many rows a table has, or `most` if it has more. */
  async countUpTo(table: string, most: number): Promise<number> {
    return (await this.select({ table, columns: [ID], guard: true }, { limit: most })).length;
  }

  /** The rows of a source in batches, each led by its id. Other requests are served between batches. */
  async *scan({ table, columns, guard }: Source): AsyncGenerator<[string, ...SqlValue[]][]> {
    const source = { table, columns: [ID, ...columns], guard };
    const orderBy = [{ by: ID, descending: false }];
    const maxBytes = LIMITS.pageBytes;
    for (let last: SqlValue | undefined, limit = SCAN_BATCH; ;) {
      const where = last === undefined || compare(ID, '>', last);
      const rows = await this.select(source, { where, orderBy, limit, maxBytes });
      const isLast = rows.length < limit && !new BoundedRows(maxBytes).addAll(rows).isFull;
      if (rows.length > 0) yield rows as [string, ...SqlValue[]][];
      if (isLast) return;
      // A server sends all that is asked for, so large rows are asked for a few at a time.
      limit = Math.min(2 * rows.length, SCAN_BATCH);
      last = rows.at(-1)?.[0];
      await yieldToOthers();
    }
  }
}
