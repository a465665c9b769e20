import { ObjectsmithError } from '@objectsmith/core';
import { plain, type SqlValue } from '../connection.js';
import type { Executor } from '../executor.js';
import { RowMutator } from '../row-mutator.js';
import type { TableSpec } from '../schema/specs.js';
import { Store } from '../store.js';
import type { CopyTerms, CopyProgress } from './copy-terms.js';
import type { Misfits } from './misfits.js';
import { digestTable, type TableDigest } from './table-digest.js';

/** Makes tables in one database, fills them from another, and holds the two against each other. */
export class TableCopier {
  readonly #digests = new Map<TableSpec, TableDigest>();
  readonly #done = { copying: 0, checking: 0 };
  #total = 0;

  constructor(
    private readonly source: Executor,
    private readonly target: Executor,
    private readonly tables: Record<'system' | 'records', readonly TableSpec[]>,
    private readonly terms: CopyTerms,
  ) {}

  /** Gives the number of rows in each table. After the first misfit it only reads on, to name the others. */
  async copy(misfits: Misfits): Promise<Record<string, number>> {
    const { source, target, tables } = this;
    const all = [...tables.system, ...tables.records];
    const counts: Record<string, number> = {};
    for (const table of all) {
      const count = await new Store(source).records.count(table.name, true);
      counts[table.name] = count;
      this.#total += count;
      // All of them first, since MySQL's DDL would commit the rows before it.
      if (misfits.isEmpty) await target.define(target.dialect.ddl.createTable(table));
    }
    for (const table of all) {
      const names = table.columns.map(({ name }) => name);
      const digest = await digestTable(source, table, async (rows) => {
        misfits.checkRows(table, rows, tables.records.includes(table));
        if (misfits.isEmpty) await this.#insert(table.name, names, rows);
        await this.#advance('copying', rows.length);
      });
      this.#digests.set(table, { ...digest, rows: counts[table.name] ?? 0 });
    }
    misfits.refuseIfAny();
    for (const { name, columns } of tables.system) {
      const serial = columns.find(({ type }) => type === 'serial');
      if (serial) await target.dialect.countOn?.(target.connection, name, serial.name);
    }
    return counts;
  }

  /** Reads the copy back, and refuses it unless each table has as many rows, with the same values. */
  async checkTarget(): Promise<void> {
    const changed = await this.changedIn(this.target);
    if (changed === undefined) return;
    const message = `The copy of "${changed}" differs from its source. Nothing was copied.`;
    throw new ObjectsmithError('INTERNAL_ERROR', message);
  }

  /** The first table that is not as it was copied. */
  async changedIn(executor: Executor): Promise<string | undefined> {
    for (const [table, copied] of this.#digests) {
      const found = await digestTable(executor, table, (rows) =>
        this.#advance('checking', rows.length),
      );
      if (found.rows !== copied.rows || found.hash !== copied.hash) return table.name;
    }
    return undefined;
  }

  async #insert(table: string, columns: string[], rows: SqlValue[][]): Promise<void> {
    try {
      await new RowMutator(this.target).insert(table, columns, rows);
    } catch (cause) {
      if (!(cause instanceof ObjectsmithError)) throw cause;
      const message = `Cannot copy the table "${table}". ${cause.message}`;
      throw new ObjectsmithError(cause.code, message, undefined, { cause });
    }
  }

  async #advance(phase: CopyProgress['phase'], rows: number): Promise<void> {
    const readings = phase === 'checking' && !this.terms.allowsWrites ? 2 : 1;
    const done = Math.floor((this.#done[phase] += rows) / readings);
    this.terms.onProgress({ phase, done, total: this.#total });
    // A server ends a transaction that says nothing for long.
    for (const { connection } of [this.source, this.target]) {
      await connection.rows(plain('select 1'));
    }
  }
}
