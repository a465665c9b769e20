import type { Fault } from '@objectsmith/engine';
import { sameJson, type Json } from '@objectsmith/spec';
import type { ColumnBinding } from '../storage/table-binding.js';

/** One field of one row, as a change would leave it. */
export interface Cell {
  value: Json;
  /** What the field's new column holds now. */
  held: Json;
  /** What the field gave as a formula or a summary, where that is kept. */
  workedOut: Json;
  /** What the field held or, where it is `backfilled`, the values that this came from. */
  was: Json;
  fault?: Fault;
  backfilled?: boolean;
  /** What a plan should say of it. The reason reads on from the field's name. */
  remark?: { code: string; reason: string } | undefined;
  /** It was empty, and takes its default. */
  filled?: boolean;
  /** It pointed at a record that went while the field was retired. */
  orphaned?: boolean;
  /** Where its expression was worked out: whether that gives another value than it had. */
  recomputed?: boolean;
}

export interface FutureRow {
  id: string;
  organizationId: string | null;
  /** By the names of their fields. */
  cells: Map<string, Cell>;
  /** A field's value, if it is one of those that were asked for, or a system field. */
  get: (field: string) => Json;
}

/** Whether a cell has anything to be written. */
export function isRewritten({ value, held, workedOut }: Cell): boolean {
  return workedOut !== null || !sameJson(value, held);
}

/** Whether a cell gets another value from an expression, a backfill or a renamed option. */
export function isMoved({ renamedOptions }: ColumnBinding, cell: Cell): boolean {
  if (cell.backfilled) return cell.value !== null && !cell.filled;
  return cell.recomputed ?? (renamedOptions.size > 0 && !sameJson(cell.was, cell.value));
}
