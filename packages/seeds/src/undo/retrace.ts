import { present, type Clock } from '@objectsmith/core';
import type { RowClues } from '@objectsmith/metadata-protocol';
import { fieldTraits, sameJson } from '@objectsmith/spec';
import { isUnedited } from '../is-unedited.js';
import { changesRecord } from '../plan-seeds.js';
import type { StoredTable } from '../stored-table.js';
import type { Cell, Cells, SeedRecordRow, SeedWrite } from '../tables.js';

/** A record that an undo is about. */
export interface Subject {
  table: StoredTable;
  clues: RowClues;
  /** The oldest of its writes that are undone. */
  write: SeedWrite;
  stored: Cells | null;
  /** Why it can neither go nor come back, once that is known. */
  pinned?: string;
  /** The fields that cannot take their old values, with the reason. */
  pinnedFields: Map<string, string>;
}

/** A record as it is and as it is to be, and why any of it stays as it is: by field id, or `WHOLE`. */
export interface Outcome {
  subject: Subject;
  from: Cells | null;
  to: Cells | null;
  reasons: Map<string, string>;
}

export const WHOLE = '';
const EDITED = 'It has been edited since';

/** Ledger rows by their id. */
export type Ledger = Map<string, SeedRecordRow | null>;

/** What tells a record from all others. */
export function recordKey({ tableId, recordId }: Pick<SeedWrite, 'tableId' | 'recordId'>): string {
  return `${tableId} ${recordId}`;
}

/**
 * Takes writes back in memory, newest first, each by a merge with what stands by then: a value goes
 * back only if it is still what the write left. It moves `ledger` along.
 */
export function retrace(
  writes: readonly SeedWrite[],
  subjects: ReadonlyMap<string, Subject>,
  ledger: Ledger,
  clock: Clock,
): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const [key, subject] of subjects) {
    const from = structuredClone(subject.stored);
    outcomes.set(key, { subject, from, to: from && { ...from }, reasons: new Map() });
  }
  for (const write of writes) {
    const outcome = present(outcomes.get(recordKey(write)), 'the record');
    const { cellsBefore, cellsAfter, ledgerId, ledgerBefore } = write;
    const entry = ledger.get(ledgerId) ?? null;
    if (cellsBefore && cellsAfter) {
      // The ledger is what keeps a deleted record deleted.
      if (!outcome.to && changesRecord(write)) continue;
      putBack(outcome, cellsBefore, cellsAfter, clock);
      ledger.set(ledgerId, mergeEntry(entry, write, outcome.subject));
    } else if (cellsAfter) {
      if (takeAway(outcome, cellsAfter, clock)) ledger.set(ledgerId, ledgerBefore);
    } else if (cellsBefore && (!entry || outcome.to) && bringBack(outcome, cellsBefore)) {
      ledger.set(ledgerId, ledgerBefore);
    }
  }
  return outcomes;
}

const createdAt = (cells: Cells): string => (cells.created_at?.value ?? '') as string;

/** Whether a field is still as a write left it. */
function isAsLeft(
  { table, clues }: Subject,
  record: Cells,
  fieldId: string,
  left: Cell | undefined,
  clock: Clock,
): boolean {
  const then = left ? table.carry(fieldId, left, createdAt(record), clues)?.value : null;
  const value = record[fieldId]?.value ?? null;
  return then !== undefined && isUnedited(value, then, table.field(fieldId), clock);
}

function putBack(
  { subject, to, reasons }: Outcome,
  before: Cells,
  after: Cells,
  clock: Clock,
): void {
  const { table, pinnedFields } = subject;
  for (const [fieldId, old] of Object.entries(before)) {
    const cell = to?.[fieldId];
    if (!cell || !table.isGiven(fieldId)) continue;
    const carried = table.carry(fieldId, old, createdAt(to), subject.clues);
    reasons.delete(fieldId);
    if (carried && sameJson(carried.value, cell.value)) continue;
    const reason = isAsLeft(subject, to, fieldId, after[fieldId], clock)
      ? pinnedFields.get(fieldId)
      : EDITED;
    if (reason !== undefined || !carried) {
      reasons.set(fieldId, reason ?? 'Its type cannot hold the old value');
      continue;
    }
    if (after[fieldId]?.isForeign) cell.isForeign = true;
    to[fieldId] = carried;
  }
}

function takeAway(outcome: Outcome, made: Cells, clock: Clock): boolean {
  const { subject, to, reasons } = outcome;
  if (!to) return false;
  const { table, pinned } = subject;
  const isEdited = (fieldId: string): boolean => {
    const shape = table.latest.get(fieldId)?.shape;
    const isCounted = shape && fieldTraits(shape).filledBy === 'counter';
    return (
      table.isGiven(fieldId) && !isCounted && !isAsLeft(subject, to, fieldId, made[fieldId], clock)
    );
  };
  const reason = Object.keys(to).some(isEdited) ? EDITED : pinned;
  reasons.clear();
  if (reason === undefined) outcome.to = null;
  else reasons.set(WHOLE, reason);
  return reason === undefined;
}

function bringBack(outcome: Outcome, whole: Cells): boolean {
  const { subject, to, reasons } = outcome;
  const { table, pinned, pinnedFields, stored } = subject;
  reasons.clear();
  if (to) return false;
  if (pinned !== undefined) {
    reasons.set(WHOLE, pinned);
    return false;
  }
  outcome.to = { ...stored };
  for (const [fieldId, old] of Object.entries(whole)) {
    const carried = table.carry(fieldId, old, createdAt(whole), subject.clues);
    const reason = pinnedFields.get(fieldId);
    if (carried && reason === undefined) outcome.to[fieldId] = carried;
    else reasons.set(fieldId, reason ?? 'Its type cannot hold the old value');
  }
  return true;
}

/** A ledger row without what a write noted in it. What later writes noted stays. */
function mergeEntry(
  entry: SeedRecordRow | null,
  { ledgerBefore, ledgerAfter }: SeedWrite,
  { pinnedFields }: Subject,
): SeedRecordRow | null {
  if (entry?.recordId !== ledgerAfter?.recordId) return entry;
  if (!entry || !ledgerAfter) return ledgerBefore;
  const seeded: SeedRecordRow['seeded'] = {};
  for (const id of Object.keys({ ...ledgerBefore?.seeded, ...entry.seeded })) {
    const goesBack = !pinnedFields.has(id) && sameJson(entry.seeded[id], ledgerAfter.seeded[id]);
    const noted = (goesBack ? ledgerBefore : entry)?.seeded[id];
    if (noted) seeded[id] = noted;
  }
  return ledgerBefore || Object.keys(seeded).length > 0
    ? { ...(ledgerBefore ?? entry), seeded }
    : null;
}
