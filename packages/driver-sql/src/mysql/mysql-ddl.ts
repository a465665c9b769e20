import { columnWriter, valueIn, type Ddl, type SchemaChange } from '../schema/ddl.js';
import { RESERVED_COLUMNS } from '../schema/reserved-columns.js';
import {
  indexName,
  isUnbounded,
  type ColumnSpec,
  type IndexSpec,
  type StoredType,
} from '../schema/specs.js';
import type { TableLimits } from '../schema/table-limits.js';
import { MYSQL_SYNTAX } from './mysql-syntax.js';

const quote = (identifier: string): string => MYSQL_SYNTAX.quote(identifier);

const DIGEST_BYTES = 32;

/** InnoDB's limit on an index entry, counted in characters of four bytes. */
const KEY_CHARACTERS = 3072 / 4;

/** How many characters of a text column an index takes, if it has room. */
const CHARACTERS: Partial<Record<StoredType, number>> = {
  key: 128,
  label: 255,
  text: 128,
  json: 128,
};

const declare = columnWriter(quote, {
  key: 'varchar(128)',
  label: 'varchar(255)',
  text: 'longtext',
  json: 'longtext',
  number: 'double',
  boolean: 'tinyint',
  integer: 'bigint',
  serial: 'bigint auto_increment',
});

/** The columns of which an index holds only the start, and how long that is. */
function shortened({ columns }: IndexSpec): { cut: ColumnSpec<StoredType>[]; length: number } {
  const cut = columns.filter(isUnbounded);
  const room = KEY_CHARACTERS - DIGEST_BYTES / 4;
  const needed = columns.reduce((sum, { type }) => sum + (CHARACTERS[type] ?? 2), 0);
  if (needed <= (cut.length > 0 ? room : KEY_CHARACTERS)) return { cut, length: 128 };
  return {
    cut: columns.filter(({ type }) => type in CHARACTERS),
    length: Math.min(127, Math.floor(room / columns.length)),
  };
}

/** A unique rule covers the whole value, so what its index cuts off goes into a column with a digest. */
function hasDigest(index: IndexSpec): boolean {
  return index.unique && shortened(index).cut.length > 0;
}

/** MariaDB finds no index for an expression, so one that folds case is there only to keep values unique. */
function isOfUse({ unique, columns }: IndexSpec): boolean {
  return unique || !columns.some(({ isFolded }) => isFolded);
}

/** An index as a part of its table's definition. A digest's column has the index's name. */
function keyOf(index: IndexSpec): string {
  const name = indexName(index);
  const { cut, length } = shortened(index);
  const keys = index.columns
    .filter(({ isFolded }) => !isFolded)
    .map((column) => quote(column.name) + (cut.includes(column) ? `(${length})` : ''));
  if (!hasDigest(index)) return `${index.unique ? 'unique' : 'index'} ${name} (${keys.join()})`;
  return `${index.isLax ? 'index' : 'unique'} ${name} (${[...keys, name].join()})`;
}

function digestOf(index: IndexSpec): string {
  const parts = shortened(index).cut.map((column) => `sha2(${valueIn(MYSQL_SYNTAX, column)}, 256)`);
  return `(unhex(sha2(concat(${parts.join()}), 256)))`;
}

/** All that an index adds to its table's definition. */
function partsOf(index: IndexSpec): string[] {
  const digest = `${indexName(index)} binary(${DIGEST_BYTES}) as ${digestOf(index)} stored`;
  return [...(hasDigest(index) ? [digest] : []), keyOf(index)];
}

/** The statements for an index whose digest is a plain column, if it has one: see `digest-columns.ts`. */
export function plainDigestOf(
  index: IndexSpec,
): { addColumn: SchemaChange[]; addIndex: SchemaChange } | undefined {
  if (!hasDigest(index)) return undefined;
  const [alter, name] = [`alter table ${quote(index.table)}`, indexName(index)];
  return {
    addColumn: [
      { sql: `${alter} add ${name} binary(${DIGEST_BYTES})` },
      { sql: `${alter} alter column ${name} set default ${digestOf(index)}` },
    ],
    addIndex: { sql: `${alter} add ${keyOf(index)}` },
  };
}

function duplicatesQuery({ table, columns }: IndexSpec): string {
  const filled = columns.map(({ name }) => `${quote(name)} is not null`).join(' and ');
  const keys = columns.map((column) =>
    isUnbounded(column) ? `sha2(${valueIn(MYSQL_SYNTAX, column)}, 256)` : quote(column.name),
  );
  return `select 1 from ${quote(table)} where ${filled} group by ${keys.join()} having count(*) > 1 limit 1`;
}

/** What ends a `create table`. `collation` compares by code point, trailing spaces included. */
export function tableOptions(collation: string): string {
  return `engine = InnoDB row_format = dynamic character set utf8mb4 collate ${collation}`;
}

export function mysqlDdl(collation: string): Ddl {
  const options = tableOptions(collation);
  return {
    createTable({ name, columns, primaryKey, indexes }) {
      const key = `primary key (${primaryKey.map(quote).join()})`;
      const parts = [...columns.map(declare), key, ...indexes.filter(isOfUse).flatMap(partsOf)];
      return [
        {
          sql: `create table ${quote(name)} (${parts.join()}) ${options}`,
          undo: `drop table ${quote(name)}`,
        },
      ];
    },
    addColumns: (table, columns) => [
      {
        sql: `alter table ${quote(table)} ${columns.map((each) => `add ${declare(each)}`).join()}`,
        undo: `alter table ${quote(table)} ${columns.map(({ name }) => `drop column ${quote(name)}`).join()}`,
      },
    ],
    addIndex(index) {
      if (!isOfUse(index)) return [];
      const [alter, name] = [`alter table ${quote(index.table)}`, indexName(index)];
      const sql = `${alter} ${partsOf(index)
        .map((part) => `add ${part}`)
        .join()}`;
      const undo = `${alter} drop index ${name}${hasDigest(index) ? `, drop column ${name}` : ''}`;
      const duplicates =
        index.unique && !index.isLax
          ? { sql: duplicatesQuery(index), columns: index.columns.map(({ name }) => name) }
          : undefined;
      return [{ sql, undo, canWait: { duplicates } }];
    },
    dropIndex(index) {
      if (!isOfUse(index)) return [];
      const [alter, name] = [`alter table ${quote(index.table)}`, indexName(index)];
      // Each is done at once, whereas both in one statement would copy the table.
      return [
        { sql: `${alter} drop index ${name}`, undo: `${alter} add ${keyOf(index)}` },
        ...(hasDigest(index) ? [{ sql: `${alter} drop column ${name}` }] : []),
      ];
    },
    scratchTable: (name) => ({
      // Hosted servers often refuse a table without a primary key.
      create: `create temporary table ${name} (digest varchar(44), id varchar(128) primary key) ${options}`,
      // Without "temporary" this would commit.
      drop: `drop temporary table ${name}`,
    }),
  };
}

export const MYSQL_LIMITS: TableLimits = {
  database: 'MySQL',
  reservedColumns: RESERVED_COLUMNS.mysql,
  columns: 1017,
  indexes: 63,
  rows: [
    // InnoDB's half page. A value of more than 40 bytes can move out of it, but for the id.
    { bytes: 8126, header: 512, column: { key: 41, text: 41, json: 41, number: 8, boolean: 1 } },
    // The server's own, for which a `varchar` counts in full.
    { bytes: 65_535, header: 1, column: { key: 514, text: 12, json: 12, number: 8, boolean: 1 } },
  ],
  indexColumn: (index) => (hasDigest(index) ? DIGEST_BYTES : undefined),
  textFault(text, type) {
    const most = (type === 'key' || type === 'label' ? CHARACTERS[type] : undefined) ?? Infinity;
    const isTooLong = text.length > most && Array.from(text).length > most;
    return isTooLong ? `has more than ${most} characters` : undefined;
  },
};
