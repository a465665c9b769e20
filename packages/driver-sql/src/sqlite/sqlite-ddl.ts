import { columnWriter, type Ddl, type SchemaChange } from '../schema/ddl.js';
import { indexName, type IndexSpec } from '../schema/specs.js';
import type { TableLimits } from '../schema/table-limits.js';
import { SQLITE_SYNTAX } from './sqlite-syntax.js';

const quote = (identifier: string): string => SQLITE_SYNTAX.quote(identifier);

const declare = columnWriter(quote, {
  key: 'text',
  label: 'text',
  text: 'text',
  json: 'text',
  number: 'real',
  boolean: 'integer',
  integer: 'integer',
  // As the whole primary key, it numbers itself.
  serial: 'integer',
});

function addIndex(index: IndexSpec): SchemaChange[] {
  const columns = index.columns
    .map(({ name, isFolded }) =>
      isFolded ? `${quote(name)} ${SQLITE_SYNTAX.caseless ?? ''}` : quote(name),
    )
    .join();
  const kind = index.unique && !index.isLax ? 'unique index' : 'index';
  const sql = `create ${kind} ${indexName(index)} on ${quote(index.table)} (${columns})`;
  return [{ sql, visits: index.table }];
}

/** Nothing here rebuilds a table. */
export const SQLITE_DDL: Ddl = {
  createTable: ({ name, columns, primaryKey, indexes }) => [
    {
      sql: `create table ${quote(name)} (${columns.map(declare).join()}, primary key (${primaryKey.map(quote).join()}))`,
    },
    ...indexes.flatMap(addIndex),
  ],
  addColumns: (table, columns) =>
    columns.map((column) => ({ sql: `alter table ${quote(table)} add column ${declare(column)}` })),
  addIndex,
  dropIndex: (index) => [{ sql: `drop index ${indexName(index)}`, visits: index.table }],
  scratchTable: (name) => ({
    create: `create temporary table ${name} (digest text, id text)`,
    drop: `drop table ${name}`,
  }),
};

export const SQLITE_LIMITS: TableLimits = {
  database: 'SQLite',
  reservedColumns: new Set(),
  columns: 2000,
  indexes: Infinity,
  rows: [],
};
