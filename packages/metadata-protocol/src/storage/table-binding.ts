import type { Expression } from '@objectsmith/core';
import type { ColumnEntry, TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';

/** An expression over a row as it is before a change. */
export interface Formula {
  source: string;
  expression: Expression;
  /** For each name in it, a column, or a field that has none of its own in the storage map. */
  inputs: Map<string, ColumnEntry | ResolvedField>;
  /** The names that stand for nothing. */
  unknown: string[];
}

/** How a field that arrives, or returns, gets its values. */
export interface Backfill extends Formula {
  /**
   * The fields that it reads and that the change removes. Each has, if that is known, what it would be
   * by the values that the returning fields hold. A row in which all agree needs no new value.
   */
  removed: { column: ColumnEntry; echo: Formula | undefined }[];
  /** Whether a field that returns gets a value wherever it has none. An undo leaves that as it was. */
  fillsGaps: boolean;
}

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
  /** Old values of its options with their new ones. */
  renamedOptions: ReadonlyMap<string, string>;
  /** For a field that arrives or returns. */
  backfill?: Backfill | undefined;
  /** For one that returns without that: the fields that were filled from it, and go now. */
  heirs?: string[];
  /** It returns in a new release after an undo had taken it away, perhaps with its backfill or default put right. */
  isRedone?: boolean;
}

/** A stored expression whose values a change leaves stale, or the default of a new field that is an expression. */
export interface Recomputation {
  name: string;
  /** The stored fields that it reads, through formulas too. */
  inputs: string[];
  readsUser: boolean;
  readsFormula: boolean;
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

/** The columns that a change adds to a table. */
export function addedColumns({ columns }: TableBinding): ColumnEntry[] {
  return columns
    .filter(({ isNew }) => isNew)
    .flatMap(({ entry, workedOut }) => (workedOut ? [workedOut.entry, entry] : [entry]));
}
