import { present } from '@objectsmith/core';
import { DuplicateFinder } from './duplicate-finder.js';
import type { Executor } from './executor.js';
import { RecordStore } from './record-store.js';
import { SchemaEditor } from './schema/schema-editor.js';
import { SYSTEM_COLUMNS } from './system/columns.js';
import { ItemStore } from './system/item-store.js';
import type { EnvironmentRow, SystemRows } from './system/rows.js';
import { snakeCase, SystemTable } from './system/system-table.js';

const REVISIONS = { sql: 'select revision, identity_revision from sys_environment', params: [] };

/** The database as seen through one connection. */
export class Store {
  readonly records: RecordStore;

  constructor(protected readonly executor: Executor) {
    this.records = new RecordStore(executor);
  }

  get schema(): SchemaEditor {
    return new SchemaEditor(this.executor);
  }

  get items(): ItemStore {
    return new ItemStore(this.table('metadata'));
  }

  table<Name extends keyof SystemRows>(name: Name): SystemTable<SystemRows[Name]> {
    return new SystemTable(this.executor, `sys_${snakeCase(name)}`, SYSTEM_COLUMNS[name]);
  }

  /** Every record write asks this, so it does not go through the query builder. */
  async revisions(): Promise<Omit<EnvironmentRow, 'id'>> {
    const [row] = await this.executor.connection.rows(REVISIONS);
    const [revision, identityRevision] = present(row, 'the environment row');
    return { revision: Number(revision), identityRevision: Number(identityRevision) };
  }

  duplicateFinder(): Promise<DuplicateFinder> {
    return DuplicateFinder.open(this.executor);
  }
}

/** A store inside a write transaction. */
export class Transaction extends Store {
  #depth = 0;

  constructor(
    executor: Executor,
    /** Runs a step once the transaction has committed, before its caller goes on. */
    readonly afterCommit: (step: () => void) => void,
  ) {
    super(executor);
  }

  /** Runs work whose failure undoes only itself. */
  async savepoint<Result>(work: () => Promise<Result>): Promise<Result> {
    const run = (sql: string): Promise<number> => this.executor.connection.run({ sql, params: [] });
    // On MySQL a savepoint replaces any other of its name.
    const savepoint = `savepoint step${this.#depth}`;
    await run(savepoint);
    this.#depth++;
    try {
      return await work();
    } catch (error) {
      await run(`rollback to ${savepoint}`);
      throw error;
    } finally {
      this.#depth--;
      await run(`release ${savepoint}`);
    }
  }

  /** Waits for the other transactions that have a turn at this subject. For checks that have no row to lock. */
  async takeTurn(subject: string): Promise<void> {
    const hasRowLocks = this.executor.dialect.syntax.locks.change !== '';
    if (hasRowLocks) await this.takeNumbers(`turn ${subject}`, null, 0);
  }

  /** Takes the next numbers of an autonumber field, and gives the first. Each organization counts for itself. */
  async takeNumbers(fieldId: string, organization: string | null, count = 1): Promise<number> {
    const { knex } = this.executor.dialect;
    const organizationId = organization ?? '';
    await this.executor.run(
      knex('sys_sequence')
        .insert({ field_id: fieldId, organization_id: organizationId, last: count })
        .onConflict(['field_id', 'organization_id'])
        .merge({ last: knex.raw('?? + ?', ['sys_sequence.last', count]) }),
    );
    const sequence = await this.table('sequence').first({ fieldId, organizationId });
    return present(sequence, 'the sequence').last - count + 1;
  }
}
