import type { ColumnEntry, TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';

/** A stored field with its column, before and after a change. */
export interface ColumnBinding {
  field: ResolvedField;
  /** Its definition before, if its values were in service. */
  previous: ResolvedField | undefined;
  /** The column with its latest values. Absent for a new field. */
  source: ColumnEntry | undefined;
  entry: ColumnEntry;
  /** The column that an undo returns it to. `entry` is that one, or gets its values. */
  earlier: ColumnEntry | undefined;
  /** For what was a formula or a summary until now: its name then, and a column that keeps what it gave. */
  workedOut: { name: string; entry: ColumnEntry } | undefined;
  /** Whether it was a formula or a summary that gave each reader another value, so that none can be kept. */
  hadNoValue: boolean;
  /** Whether `entry` is a column that has yet to be added. */
  isNew: boolean;
  /** Whether its values come back from retirement, by themselves or with their table. */
  restored: boolean;
}

/** A stored expression whose values a change leaves stale. */
export interface Recomputation {
  name: string;
  /** The stored fields that it reads, through formulas too. */
  inputs: string[];
  readsUser: boolean;
  /** Whether a stored row is all that it takes to work it out again. */
  isRepeatable: boolean;
}

/** An object that is live after a change, with its table. */
export interface TableBinding {
  object: ResolvedObject;
  previous: ResolvedObject | undefined;
  /** Absent for a new table. */
  source: TableEntry | undefined;
  entry: TableEntry;
  columns: ColumnBinding[];
  retiredColumns: ColumnEntry[];
  /** Each after those that it reads. */
  stale: Recomputation[];
}

/** Whether a field's values move to another column. */
export function isConverted({ source, entry, workedOut }: ColumnBinding): boolean {
  return workedOut !== undefined || (source !== undefined && source.id !== entry.id);
}

/** Whether a field's expression is worked out again for every row. */
export function isRecomputed({ stale }: TableBinding, { field }: ColumnBinding): boolean {
  return stale.some(({ name, isRepeatable }) => name === field.name && isRepeatable);
}
