import { groupBy, present, remember, type ObjectsmithError } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import { clockOf, Clues, type CommitContext } from '@objectsmith/metadata-protocol';
import { sameJson, toJson, type Issue } from '@objectsmith/spec';
import { changesRecord, issuesOf, type Remark } from '../plan-seeds.js';
import { reasonTold } from '../reason-told.js';
import { allEnabled } from '../seed-writer.js';
import { StoredTable } from '../stored-table.js';
import { SEED_RECORDS, type SeedWrite } from '../tables.js';
import { recordKey, retrace, WHOLE, type Ledger, type Outcome, type Subject } from './retrace.js';
import { stillNeeded } from './still-needed.js';
import { storeOutcomes } from './store-outcomes.js';

/**
 * Takes back some writes of seeds, newest first. It refuses nothing: what has been edited since, is
 * pointed at, or is held by today's rules stays, with a warning. Gives its own writes.
 */
export async function undoSeeds(
  context: CommitContext,
  next: Snapshot,
  undone: readonly SeedWrite[],
): Promise<{ writes: SeedWrite[]; warnings: Issue[] }> {
  const entries = context.store.table(SEED_RECORDS);
  // The storage is that of `next` by now. An object that this change retires is named as it was.
  const clues = new Clues({
    engine: context.services.engine,
    snapshot: next,
    next: context.snapshot,
  });
  const subjects = await subjectsOf(context, next, undone, clues);
  const stored: Ledger = new Map();
  for (const id of new Set(undone.map(({ ledgerId }) => ledgerId))) {
    stored.set(id, (await entries.first({ id })) ?? null);
  }

  // Each round that fails pins something, and the next leaves that alone.
  for (;;) {
    const { ledger, outcomes } = await clues.settle(context.store, () => {
      const moved = new Map(stored);
      return { ledger: moved, outcomes: retrace(undone, subjects, moved, clockOf(context)) };
    });
    const needed = await stillNeeded(context, next.storage, outcomes);
    for (const { subject } of needed) subject.pinned = 'Other records point at it';
    if (needed.length > 0) continue;
    const refusals = await storeOutcomes(context, [...outcomes.values()]);
    for (const [outcome, refusal] of refusals) pin(context, outcome, refusal);
    if (refusals.size > 0) continue;

    for (const [id, entry] of ledger) {
      if (entry === stored.get(id)) continue;
      await (entry ? entries.put(entry) : entries.delete({ id }));
    }
    const writes: SeedWrite[] = [];
    for (const [key, own] of groupBy(undone, recordKey)) {
      const { subject, from, to } = present(outcomes.get(key), 'the record');
      const { table, write: oldest } = subject;
      const cells = table.difference(from, to && (await asStored(context, subject, to)));
      // Seeds with different keys may know one record, each by a ledger row of its own.
      for (const write of new Map(own.map((each) => [each.ledgerId, each])).values()) {
        const [cellsBefore, cellsAfter] = write === oldest && (from ?? to) ? cells : [{}, {}];
        const [ledgerBefore = null, ledgerAfter = null] = [stored, ledger].map((side) =>
          side.get(write.ledgerId),
        );
        const made = { ...write, cellsBefore, cellsAfter, ledgerBefore, ledgerAfter };
        const isSame = sameJson(toJson({ ...ledgerBefore }), toJson({ ...ledgerAfter }));
        if (changesRecord(made) || !isSame) writes.push(made);
      }
    }
    const remarks = [...outcomes.values()].flatMap((outcome) => remarksOn(outcome, next));
    return { writes, warnings: issuesOf(remarks, 'seed_not_undone') };
  }
}

async function subjectsOf(
  { store, snapshot }: CommitContext,
  next: Snapshot,
  undone: readonly SeedWrite[],
  clues: Clues,
): Promise<Map<string, Subject>> {
  const [before, after] = [allEnabled(snapshot), allEnabled(next)];
  const tables = new Map<string, StoredTable>();
  const subjects = new Map<string, Subject>();
  for (const [key, write] of new Map(undone.map((each) => [recordKey(each), each]))) {
    const { tableId, recordId } = write;
    // A table that this change retires is written as it stood.
    const table = remember(
      tables,
      tableId,
      () => new StoredTable(next.storage.tables.get(tableId)?.retired ? before : after, tableId),
    );
    subjects.set(key, {
      table,
      clues: clues.in(write.organizationId),
      write,
      stored: await table.read(store, recordId),
      pinned: table.entry.retired ? 'Its object is retired' : undefined,
      pinnedFields: new Map(),
    });
  }
  return subjects;
}

/** A record as the undo has stored it, with the marks of the values that are not the seed's. */
async function asStored(
  { store }: CommitContext,
  { table, write }: Subject,
  planned: NonNullable<Outcome['to']>,
): Promise<Outcome['to']> {
  const cells = await table.read(store, write.recordId);
  for (const [fieldId, cell] of Object.entries(cells ?? {})) {
    cell.isForeign = planned[fieldId]?.isForeign;
  }
  return cells;
}

/** Gives up the values that a refusal blames or, if it blames none, the whole record. */
function pin(
  context: CommitContext,
  { subject, from, to }: Outcome,
  refusal: ObjectsmithError,
): void {
  const { table, pinnedFields } = subject;
  const { details } = refusal;
  const object = table.snapshot.registry.object(table.entry.object);
  const reason = reasonTold(context, refusal, object).replace(/\.$/, '');
  const faults = Array.isArray(details?.fields) ? (details.fields as { field?: unknown }[]) : [];
  const changed = Object.keys(table.difference(from, to)[1] ?? {});
  const blamed = changed.filter((id) =>
    faults.some(({ field }) => field === table.field(id)?.name),
  );
  if (blamed.length === 0 && !(from && to)) subject.pinned = reason;
  else for (const id of blamed.length > 0 ? blamed : changed) pinnedFields.set(id, reason);
}

function remarksOn({ subject: { table, write }, to, reasons }: Outcome, next: Snapshot): Remark[] {
  const { object, retired } = present(next.storage.tables.get(write.tableId), 'the table');
  return [...(retired ? [] : reasons)].map(([fieldId, reason]) => {
    const place = `${object}.${table.latest.get(fieldId)?.field ?? fieldId}`;
    const what =
      fieldId === WHOLE
        ? `A record of "${object}" that the seed made ${to ? 'stays' : 'does not come back'}`
        : `A value of "${place}" is not put back`;
    return { write, text: `${what}. ${reason}` };
  });
}
