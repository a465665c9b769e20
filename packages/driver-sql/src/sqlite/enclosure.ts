import type BetterSqlite from 'better-sqlite3';
import { snakeCase, type Table } from '../system/define-table.js';

const TABLE = 'sys_backup_bytes';

/** Bytes that live outside a database, and travel inside its backup, in pieces. */
export class Enclosure {
  constructor(private readonly database: BetterSqlite.Database) {}

  /** The different texts in a column of the copy. A format that lacks the table has none. */
  valuesOf<Row>({ name }: Table<Row>, key: keyof Row & string): string[] {
    return this.#has(name) ? this.#texts(`select distinct ${snakeCase(key)} from ${name}`) : [];
  }

  async put(key: string, bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<void> {
    const { database } = this;
    database.exec(`create table if not exists ${TABLE} (key text, piece blob);
      create index if not exists ${TABLE}_key on ${TABLE} (key)`);
    const insert = database.prepare(`insert into ${TABLE} values (?, ?)`);
    // So that a key without bytes has a row.
    insert.run(key, Buffer.alloc(0));
    for await (const piece of bytes) insert.run(key, piece);
  }

  /** In the order in which they were put. Read each before the next. */
  *entries(): Generator<{ key: string; size: number; bytes: Iterable<Uint8Array> }> {
    if (!this.#has(TABLE)) return;
    const { database } = this;
    const size = database.prepare(`select sum(length(piece)) from ${TABLE} where key = ?`).pluck();
    const places = database
      .prepare(`select rowid from ${TABLE} where key = ? order by rowid`)
      .pluck();
    const piece = database.prepare(`select piece from ${TABLE} where rowid = ?`).pluck();
    function* bytesOf(key: string): Generator<Uint8Array> {
      for (const place of places.all(key)) yield piece.get(place) as Buffer;
    }
    for (const key of this.#texts(`select key from ${TABLE} group by key order by min(rowid)`)) {
      yield { key, size: Number(size.get(key)), bytes: bytesOf(key) };
    }
  }

  /** Takes all of it out of the copy, and gives the room back. */
  clear(): void {
    if (this.#has(TABLE)) this.database.exec(`drop table ${TABLE}; vacuum`);
  }

  #has(table: string): boolean {
    return this.#texts(`select name from sqlite_master where name = '${table}'`).length > 0;
  }

  #texts(sql: string): string[] {
    return this.database.prepare(sql).pluck().all() as string[];
  }
}
