import type { Clock } from '@objectsmith/core';
import type { ColumnEntry, ColumnShape, Retirement, TableEntry } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { fillOf } from '../rows/fills.js';
import { sharePeriod } from './column-history.js';
import { sameShape } from './match-columns.js';
import type { ColumnBinding } from './table-binding.js';

/** What a formula or a summary gave when its field became a stored one. */
const WORKED_OUT: ColumnShape = { type: 'json', list: false, target: null, computed: true };

/** A table whose fields are given their columns. */
export interface Site {
  table: TableEntry;
  existing: readonly ColumnEntry[];
  retirement: Retirement;
  clock: Clock;
  /** Takes a name for a new column. */
  nameColumn: (field: string) => string;
}

/** What a field asks of its column. */
export interface Wish {
  field: ResolvedField;
  shape: ColumnShape;
  /** The column with its latest values. */
  source: ColumnEntry | undefined;
  /** The column that it returns to, in an undo. */
  earlier: ColumnEntry | undefined;
  /** Its name as a formula or a summary, if it was one until now. */
  virtualName: string | undefined;
  /** Its values cannot be rewritten where they stand. */
  mustMove: boolean;
  renamedOptions: ReadonlyMap<string, string>;
}

/**
 * Gives a field its column: the one that it has, one that it had, or a new one. No column serves again
 * once an expression has come or gone, so the old ones go on telling what people wrote from what it did.
 */
export function bindColumn(
  { table, existing, retirement, clock, nameColumn }: Site,
  { field, shape, source, earlier, virtualName, mustMove, renamedOptions }: Wish,
): Pick<ColumnBinding, 'entry' | 'isNew' | 'earlier' | 'workedOut'> {
  const named = { field: field.name, packageId: field.packageId, restorable: true };
  const inService = { superseded: false, retired: null };
  function added(holds: ColumnShape, from: ColumnEntry | undefined): ColumnEntry {
    const [id, { at }] = [newId(), retirement];
    const fill = holds.computed ? null : fillOf(field, clock);
    const renames = renamedOptions.size > 0 ? Object.fromEntries(renamedOptions) : undefined;
    return {
      kind: 'column',
      id,
      tableId: table.id,
      fieldId: from?.fieldId ?? id,
      column: nameColumn(field.name),
      shape: holds,
      conversion: from ? { from: from.id, at, options: field.options, fill, renames } : null,
      ...named,
      ...inService,
    };
  }

  if (virtualName !== undefined) {
    const kept = { ...added(WORKED_OUT, source), superseded: true, retired: retirement };
    const workedOut = { name: virtualName, entry: kept };
    return { entry: added(shape, kept), isNew: true, earlier, workedOut };
  }
  const wanted = earlier ?? source;
  const fits =
    wanted &&
    source &&
    sameShape(wanted.shape, shape) &&
    sharePeriod(wanted, source, existing) &&
    !((mustMove || renamedOptions.size > 0) && wanted === source);
  const entry = fits ? { ...wanted, ...named, ...inService } : added(shape, source);
  return { entry, isNew: !fits, earlier, workedOut: undefined };
}
