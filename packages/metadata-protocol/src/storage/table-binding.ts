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
  /** Whether `entry` is a column that has yet to be added. */
  isNew: boolean;
  /** Whether its values come back from retirement, by themselves or with their table. */
  restored: boolean;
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
}

/** Whether a field's values move to another column. */
export function isConverted({ source, entry }: ColumnBinding): boolean {
  return source !== undefined && source.id !== entry.id;
}
