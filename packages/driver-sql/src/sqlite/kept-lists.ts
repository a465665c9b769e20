import type BetterSqlite from 'better-sqlite3';
import type { Read } from '../connection.js';
import { LASTING_LIST } from './sqlite-syntax.js';

const KEPT = 32;

interface Place {
  table: string;
  isFilled: boolean;
}

/**
 * SQLite builds an index of a list each time that it runs a statement, which for a manager's page is a quarter of the work.
 * So a lasting list that comes again soon gets a temporary table, which is named in its stead.
 */
export class KeptLists {
  /** By their lists as JSON, the longest unused first. */
  readonly #places = new Map<string, Place>();

  constructor(private readonly database: BetterSqlite.Database) {}

  /** A statement that gives the same rows. */
  shorten(statement: Read): Read {
    const { sql, params } = statement;
    const start = sql.indexOf(LASTING_LIST);
    if (start < 0) return statement;
    const before = sql.slice(0, start);
    const at = before.split('?').length - 1;
    const table = this.#tableOf(String(params[at]));
    if (table === undefined) return statement;
    const after = sql.slice(start + LASTING_LIST.length);
    return { ...statement, sql: before + table + after, params: params.toSpliced(at, 1) };
  }

  #tableOf(list: string): string | undefined {
    const known = this.#places.get(list);
    this.#places.delete(list);
    this.#places.set(list, known ?? { table: this.#freeTable(), isFilled: false });
    if (known?.isFilled === false) {
      const { table } = known;
      this.database.exec(
        `create table if not exists ${table} (value text primary key) without rowid; delete from ${table}`,
      );
      this.database
        .prepare(`insert or ignore into ${table} ${LASTING_LIST.slice(1, -1)}`)
        .run(list);
      known.isFilled = true;
    }
    return known?.table;
  }

  #freeTable(): string {
    const [oldest] = this.#places;
    if (!oldest || this.#places.size < KEPT) return `temp.sys_list_${this.#places.size}`;
    this.#places.delete(oldest[0]);
    return oldest[1].table;
  }
}
