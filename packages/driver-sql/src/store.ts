import { present } from '@objectsmith/core';
import { DuplicateFinder } from './duplicate-finder.js';
import type { Executor } from './executor.js';
import { RecordStore } from './record-store.js';
import { RowMutator } from './row-mutator.js';
import { SchemaEditor } from './schema/schema-editor.js';
import type { RowOf, Table } from './system/define-table.js';
import { ItemStore } from './system/item-store.js';
import { SystemTable } from './system/system-table.js';
import { ITEMS, SEQUENCES, type ENVIRONMENT } from './system/tables.js';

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
    return new ItemStore(this.table(ITEMS));
  }

  table<Row>(table: Table<Row>): SystemTable<Row> {
    return new SystemTable(this.executor, table);
  }

  /** Every record write asks this, so it does not go through the query builder. */
  async revisions(): Promise<Omit<RowOf<typeof ENVIRONMENT>, 'id'>> {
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
    /** What is to run after the commit, in order. */
    private readonly steps: Set<() => void>,
  ) {
    super(executor);
  }

  static mutatorOf({ executor }: Transaction): RowMutator {
    return new RowMutator(executor);
  }

  /** Runs a step once the transaction has committed, before its caller goes on. It dies with a savepoint that fails. */
  afterCommit(step: () => void): void {
    this.steps.add(step);
  }

  /** Runs work whose failure undoes only itself. */
  async savepoint<Result>(work: () => Promise<Result>): Promise<Result> {
    const run = (sql: string): Promise<number> => this.executor.connection.run({ sql, params: [] });
    // On MySQL a savepoint replaces any other of its name.
    const savepoint = `savepoint step${this.#depth}`;
    await run(savepoint);
    const promised = this.steps.size;
    this.#depth++;
    try {
      return await work();
    } catch (error) {
      for (const step of [...this.steps].slice(promised)) this.steps.delete(step);
      await run(`rollback to ${savepoint}`);
      throw error;
    } finally {
      this.#depth--;
      await run(`release ${savepoint}`);
    }
  }

  /** Whether other transactions write while this one is open, so that what it reads can change unless it is locked. */
  get hasRowLocks(): boolean {
    return this.executor.dialect.syntax.locks.change !== '';
  }

  /** Waits for the other transactions that have a turn at this subject. For checks that have no row to lock. */
  async takeTurn(subject: string, organization: string | null = null): Promise<void> {
    if (this.hasRowLocks) await this.takeNumbers(`turn ${subject}`, organization, 0);
  }

  /** Takes the next numbers of a field's counter, and gives the first. Each organization counts for itself. */
  async takeNumbers(fieldId: string, organization: string | null, count = 1): Promise<number> {
    const { knex } = this.executor.dialect;
    const organizationId = organization ?? '';
    await this.executor.run(
      knex('sys_sequence')
        .insert({ field_id: fieldId, organization_id: organizationId, last: count })
        .onConflict(['field_id', 'organization_id'])
        .merge({ last: knex.raw('?? + ?', ['sys_sequence.last', count]) }),
    );
    const sequence = await this.table(SEQUENCES).first({ fieldId, organizationId });
    return present(sequence, 'the sequence').last - count + 1;
  }

  /** Moves a field's counter up to a number, unless it is past that. */
  async raiseCounter(fieldId: string, organization: string | null, count: number): Promise<void> {
    const { knex } = this.executor.dialect;
    const last = 'sys_sequence.last';
    await this.executor.run(
      knex('sys_sequence')
        .insert({ field_id: fieldId, organization_id: organization ?? '', last: count })
        .onConflict(['field_id', 'organization_id'])
        .merge({
          last: knex.raw('case when ?? < ? then ? else ?? end', [last, count, count, last]),
        }),
    );
  }
}

/** The only way to change a record's row. ESLint keeps it for the engine's row writer, which tells the observers. */
export function mutatorOf(transaction: Transaction): RowMutator {
  return Transaction.mutatorOf(transaction);
}
