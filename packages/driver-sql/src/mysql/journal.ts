import { plain, type Connection } from '../connection.js';
import type { SchemaChange } from '../schema/ddl.js';
import type { Link } from '../server/link.js';
import { UniqueViolation } from '../unique-violation.js';
import { tableOptions } from './mysql-ddl.js';
import { isDoneAlready } from './mysql-errors.js';

/**
 * Makes DDL part of a transaction, although MySQL commits it by itself. The first row of `sys_journal`
 * lists the statements that are owed: before the commit those that undo the DDL, and after it those
 * that had to wait. Nobody writes until they have run, so a crash at any point leaves nothing behind.
 */
export class Journal {
  readonly #undo: string[] = [];
  readonly #waiting: SchemaChange[] = [];
  #hasWritten = false;

  constructor(private readonly link: Link) {}

  static async create(link: Link, collation: string): Promise<void> {
    const columns = 'id int primary key, owed longtext not null';
    await link.run(
      plain(`create table if not exists sys_journal (${columns}) ${tableOptions(collation)}`),
    );
    await link.run(plain("insert ignore into sys_journal values (1, ''), (2, '')"));
    await link.run(plain('commit'));
  }

  /** The connection for the transaction's work. */
  readonly connection: Connection = {
    rows: (statement) => this.link.rows(statement),
    run: (statement) => {
      this.#hasWritten ||= !statement.scratch;
      return this.link.run(statement);
    },
    define: (change) => this.#define(change),
  };

  /** The transaction's last step: if it commits, the DDL stays and what waited is owed. */
  async seal(): Promise<void> {
    for (const { canWait: { duplicates } = {} } of this.#waiting) {
      if (duplicates && (await this.link.rows(plain(duplicates.sql))).length > 0) {
        throw new UniqueViolation(duplicates.columns, undefined);
      }
    }
    if (this.isUsed) await this.#note(this.#waiting.map(({ sql }) => sql));
  }

  /** Whether the transaction has asked for any DDL. */
  get isUsed(): boolean {
    return this.#undo.length + this.#waiting.length > 0;
  }

  /** Waits for the writers that hold the row, then runs what is owed. */
  async settle(): Promise<void> {
    const { link } = this;
    const [[owed] = []] = await link.conclude(() =>
      link.rows(plain('select owed from sys_journal where id = 1 for update')),
    );
    if (!owed) return;
    for (const sql of String(owed).split('\n')) {
      await link.run(plain(sql)).catch((error: unknown) => {
        if (!isDoneAlready(error)) throw error;
      });
    }
    await link.conclude(() => this.#note([]));
  }

  async #define(change: SchemaChange): Promise<void> {
    const { link } = this;
    if (change.undo === undefined || (this.#hasWritten && change.canWait)) {
      this.#waiting.push(change);
      return;
    }
    if (this.#hasWritten) throw new Error(`DDL would commit the rows before it: ${change.sql}`);
    this.#undo.unshift(change.undo);
    await link.conclude(() => this.#note(this.#undo));
    try {
      await link.run(plain(change.sql));
    } catch (error) {
      // It may have failed on a column that someone else made, which is not ours to drop.
      if (isDoneAlready(error)) {
        this.#undo.shift();
        await link.conclude(() => this.#note(this.#undo));
      }
      throw error;
    }
  }

  #note(owed: readonly string[]): Promise<number> {
    const sql = 'update sys_journal set owed = ? where id = 1';
    return this.link.run({ sql, params: [owed.join('\n')] });
  }
}
