import { present } from '@objectsmith/core';
import { LASTING, type Read } from './connection.js';
import { DuplicateFinder } from './duplicate-finder.js';
import type { Executor } from './executor.js';
import { RecordStore } from './record-store.js';
import { SchemaEditor } from './schema/schema-editor.js';
import type { RowOf, Table } from './system/define-table.js';
import { ItemStore } from './system/item-store.js';
import type { Watch } from './system/running-change.js';
import { SystemTable } from './system/system-table.js';
import { ITEMS, type ENVIRONMENT } from './system/tables.js';

const REVISIONS: Read = {
  sql: 'select revision, identity_revision from sys_environment',
  params: [],
  isSingle: true,
  version: LASTING,
};

/** What `revisionAndWatches` reads. */
export const REVISION_AND_WATCHES: Read = {
  ...REVISIONS,
  sql: 'select revision, (select watches from sys_running_change), identity_revision from sys_environment',
};

/** The database as seen through one connection. */
export class Store {
  readonly records: RecordStore;

  constructor(protected readonly executor: Executor) {
    this.records = new RecordStore(executor);
  }

  /** Whether transactions write side by side, so that what one reads can change unless it is locked. */
  get hasRowLocks(): boolean {
    return this.executor.dialect.syntax.locks.change !== '';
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

  /** Every node polls this. */
  async revisions(): Promise<Omit<RowOf<typeof ENVIRONMENT>, 'id'>> {
    const [row] = await this.executor.connection.rows(REVISIONS);
    const [revision, identityRevision] = present(row, 'the environment row');
    return { revision: Number(revision), identityRevision: Number(identityRevision) };
  }

  /** Every record write asks this: the revisions, and the watches of the change that is running, if one is. */
  async revisionAndWatches(): Promise<
    Omit<RowOf<typeof ENVIRONMENT>, 'id'> & { watches: Watch[] | undefined }
  > {
    const [row] = await this.executor.connection.rows(REVISION_AND_WATCHES);
    const [revision, watches, identityRevision] = present(row, 'the environment row');
    return {
      revision: Number(revision),
      identityRevision: Number(identityRevision),
      watches: watches ? (JSON.parse(String(watches)) as Watch[]) : undefined,
    };
  }

  duplicateFinder(): Promise<DuplicateFinder> {
    return DuplicateFinder.open(this.executor);
  }
}
