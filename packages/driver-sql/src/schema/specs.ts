import { hash } from 'node:crypto';
import { SYSTEM_FIELDS } from '@objectsmith/spec';

/** How a column holds its values. A `key` is text of at most 128 characters: an id, a date or a time. */
export type ColumnType = 'key' | 'text' | 'number' | 'boolean' | 'json';

/** System tables have three more: text of at most 255 characters, a whole number, and one that counts by itself. */
export type StoredType = ColumnType | 'label' | 'integer' | 'serial';

export interface ColumnSpec<Type extends StoredType = ColumnType> {
  name: string;
  type: Type;
  required?: boolean;
  /** In an index: it holds the column's text without the case of its ASCII letters. */
  isFolded?: boolean;
}

export interface IndexSpec {
  table: string;
  columns: readonly ColumnSpec<StoredType>[];
  unique: boolean;
  /** It keeps the name and the parts of a unique index, and refuses nothing, since older rows break its rule. */
  isLax?: boolean;
}

export interface TableSpec {
  name: string;
  columns: readonly ColumnSpec<StoredType>[];
  primaryKey: readonly string[];
  indexes: readonly IndexSpec[];
}

/** The columns that are filled in every record. */
export const NEVER_NULL: ReadonlySet<string> = new Set(['id', 'created_at', 'updated_at']);

/** The columns that every record table starts with. */
export const RECORD_COLUMNS: readonly ColumnSpec[] = SYSTEM_FIELDS.map((name) => ({
  name,
  type: 'key',
  required: NEVER_NULL.has(name),
}));

/** Whether a column's values may be longer than an index entry can be. */
export function isUnbounded({ type }: ColumnSpec<StoredType>): boolean {
  return type === 'text' || type === 'json';
}

/** An index's name follows from what it covers, so indexes need no entry in the storage map. */
export function indexName({ table, columns, unique }: IndexSpec): string {
  const covered = columns.map(({ name, isFolded }) => (isFolded ? [name] : name));
  return derivedName(unique ? 'unique' : 'index', [table, covered]);
}

/** A name that no object or field can have. */
export function derivedName(kind: string, subject: unknown): string {
  return `sys_${kind}_${hash('sha256', JSON.stringify(subject)).slice(0, 24)}`;
}
