import { present } from '@objectsmith/core';
import type { ColumnSpec, StoredType, TableSpec } from '../schema/specs.js';

/** A column of a system table, and the type of its values. */
export interface Column<Value> {
  type: StoredType;
  required: boolean;
  /** Never set: it carries the type. */
  value?: Value;
}

type Columns<Row> = { [Key in keyof Row]: Column<Row[Key]> };

/** A system table in the current format. Its DDL, its row type and its encoding all follow from this. */
export interface Table<Row = unknown> {
  name: string;
  /** The first format that has it. */
  since: number;
  /** By their names in camel case. */
  columns: Columns<Row>;
  /** By default, `id`. */
  primaryKey?: readonly string[];
  indexes?: readonly (readonly string[])[];
  unique?: readonly (readonly string[])[];
  /** Indexes that only a database with several writers needs. Each costs SQLite a page at every commit. */
  serverIndexes?: readonly (readonly string[])[];
}

export type RowOf<Declared> = Declared extends Table<infer Row> ? Row : never;

const required = <Value>(type: StoredType): Column<Value> => ({ type, required: true });

/** The kinds of column. */
export const COLUMNS = {
  /** Text of at most 255 characters. It can be indexed. */
  label: <Value extends string = string>(): Column<Value> => required('label'),
  text: (): Column<string> => required('text'),
  integer: (): Column<number> => required('integer'),
  /** A whole number that counts by itself. */
  serial: (): Column<number> => required('serial'),
  flag: (): Column<boolean> => required('boolean'),
  json: <Value>(): Column<Value> => required('json'),
  optional: <Value>({ type }: Column<Value>): Column<Value | null> => ({ type, required: false }),
};

/** Declares a table, inferring its row. */
export function defineTable<Row>(table: Table<Row>): Table<Row> {
  return table;
}

/** A name in camel case as SQL spells it. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** A table as DDL takes it. */
export function specOf(table: Table): TableSpec {
  const { name, primaryKey = ['id'], indexes = [], unique = [] } = table;
  const columns = new Map(
    Object.entries<Column<unknown>>(table.columns).map(([key, { type, required }]) => [
      key,
      { name: snakeCase(key), type, required },
    ]),
  );
  const column = (key: string): ColumnSpec<StoredType> =>
    present(columns.get(key), `the column "${name}.${key}"`);
  return {
    name,
    columns: [...columns.values()],
    primaryKey: primaryKey.map((key) => column(key).name),
    indexes: [...unique, ...indexes].map((keys) => ({
      table: name,
      columns: keys.map(column),
      unique: unique.includes(keys),
    })),
  };
}
