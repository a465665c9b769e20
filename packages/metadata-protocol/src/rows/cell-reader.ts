import type { ColumnEntry } from '@objectsmith/driver-sql';
import { Fault, isBlank, uniqueFields } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { sameJson, type Json } from '@objectsmith/spec';
import { clockOf, type ChangeContext } from '../change-context.js';
import { isRecomputed, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { backfiller, isMadeSince, isOutdated } from './backfill-value.js';
import { arrivalFillOf, fillOf } from './fills.js';
import type { Cell } from './future-row.js';
import { converterOf, sameValue, type RowValues } from './future-value.js';
import { arrivedValue, inputsOf } from './past-values.js';
import { remarkOn } from './remarks.js';
import { leavesSecrecy, STAYS_SECRET } from './secret-values.js';

/** Works out one field of a row from what is stored. */
export interface CellReader {
  /** All that it asks a row for. */
  reads: (ColumnEntry | ResolvedField)[];
  read: (row: RowValues) => Cell;
}

/** A value is converted or backfilled, and then gets its default. `isAdded` says that a new column is there already. */
export function cellReader(
  context: ChangeContext,
  table: TableBinding,
  binding: ColumnBinding,
  isAdded: boolean,
): CellReader {
  const { snapshot, now } = context;
  const { field, entry, source, backfill, workedOut } = binding;
  const kept = workedOut?.entry;
  const all = snapshot.storage.columnsOf(entry.tableId);
  const { reads, convert } = converterOf(binding, kept ? [...all, kept] : all);
  const hasColumn = isAdded || !binding.isNew;
  const compute = backfill && backfiller(backfill, field, entry, new Date(now));
  const formulas = backfill ? [backfill, ...backfill.removed.map(({ echo }) => echo)] : [];
  const fill = isRecomputed(table, binding) ? null : fillOf(field, clockOf(context));
  const firstFill = kept || source?.retired === null ? null : arrivalFillOf(field);
  const dropsSecrets = leavesSecrecy(binding) && !binding.earlier && !kept;
  const isKey = uniqueFields(table.object).includes(field.name);

  // What an undone release gave is nobody's edit, so the next one's backfill or default replaces it.
  const first =
    binding.isRedone && source?.arrival && (backfill ?? firstFill) !== null ? source : undefined;
  const firstInputs = first ? [...inputsOf(first, all).values()] : [];
  function isAsFirstFilled(row: RowValues, held: Json): boolean {
    if (!first) return false;
    const stored = (id: string): Json => {
      const input = firstInputs.find((each) => ('shape' in each ? each.id : each.name) === id);
      return input ? row.valueIn(input) : null;
    };
    const { at = '', since } = first.arrival ?? {};
    return (
      (!since && row.updatedAt <= at) || sameJson(arrivedValue(first, all, stored, row.clues), held)
    );
  }

  function read(row: RowValues): Cell {
    const cell: Cell = {
      value: null,
      held: hasColumn ? row.valueIn(entry) : null,
      workedOut: kept ? row.valueIn(kept) : null,
      was: reads[0] ? row.valueIn(reads[0]) : null,
    };
    const converted = convert(row);
    if (converted instanceof Fault) return Object.assign(cell, { fault: converted });
    // An undo goes through, since the secrets that it leaves out come back if it is undone.
    if (dropsSecrets && cell.was !== null) return Object.assign(cell, { fault: STAYS_SECRET });
    cell.remark = remarkOn(binding, row, converted);
    const isNew = !source || isAsFirstFilled(row, converted);
    let value: Json | Fault = isNew && !kept ? null : converted;
    if (compute && (isNew || isOutdated(backfill, source, converted, row))) {
      const inputs = [...backfill.inputs].map(([name, input]) => [name, row.valueIn(input)]);
      Object.assign(cell, { was: Object.fromEntries(inputs) as Json, backfilled: true });
      value = compute(row.valueIn, row.clues);
      if (value instanceof Fault) return Object.assign(cell, { fault: value });
    } else if (first && compute && !sameValue(compute(row.valueIn, row.clues), converted)) {
      const reason =
        'keeps what it held before the undo, which may be an edit, and is not backfilled';
      cell.remark = { code: 'not_backfilled', reason };
    }
    const fallback = fill ?? (isNew || isMadeSince(source, row) ? firstFill : null);
    if (fallback !== null && isBlank(value)) {
      return Object.assign(cell, { value: fallback, filled: true });
    }
    cell.value = isKey && value === '' ? null : value;
    return cell;
  }

  return {
    reads: [
      ...reads,
      ...firstInputs,
      ...(source ? [source] : []),
      ...(hasColumn ? [entry] : []),
      ...formulas.flatMap((formula) => [...(formula?.inputs.values() ?? [])]),
    ],
    read,
  };
}
