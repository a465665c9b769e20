import { chunks } from '@objectsmith/core';
import { column, LooseRows, oneOf, type LooseRow, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { parentField } from '@objectsmith/registry';
import { ENTRIES, type Entry } from '../tables.js';
import { SLICE } from './find-changes.js';
import { LoggedTable } from './logged-table.js';
import { forFirst, stepsOf, type Step, type View } from './retrace.js';

/** A step with its record on either side: as a row, or as the place of one. */
export interface RowStep<Row = number> {
  entry: Entry;
  before: Row | null;
  after: Row | null;
}

/** Turns steps into rows for the engine to judge. A deleted parent counts as it last stood. */
export async function looseRowsOf(
  view: View,
  snapshot: Snapshot,
  table: LoggedTable,
  given: readonly Step[],
): Promise<{ steps: RowStep[]; rows: LooseRows }> {
  const versions: LooseRow[] = [];
  const placeOf = (row: LooseRow | null): number | null => row && versions.push(row) - 1;
  const { store } = view;
  const steps = (await rowStepsOf(store, table, given)).map(({ entry, before, after }) => ({
    entry,
    before: placeOf(before),
    after: placeOf(after),
  }));
  const rows = new LooseRows(store.records, table.entry.table, versions, async (name, ids) => {
    const entry = [...snapshot.storage.tables.values()].find((each) => each.table === name);
    return entry ? lastRowsOf(view, LoggedTable.of(snapshot, entry.id), ids) : [];
  });
  return { steps, rows };
}

/** Whoever has made a new record with the id of a deleted parent gets no access to the children of that. */
async function rowStepsOf(
  store: Store,
  table: LoggedTable,
  steps: readonly Step[],
): Promise<RowStep<LooseRow>[]> {
  const { object } = table;
  const link = (object.sharingModel === 'controlled_by_parent' && parentField(object)?.name) || '';
  const parents = steps.flatMap(({ before, after }) => [before?.values[link], after?.values[link]]);
  const replacedAt = await replacements(store, [
    ...new Set(parents.filter((id) => typeof id === 'string')),
  ]);
  return steps.map(({ entry, before, after }) => {
    const rowOf = (version: Step['before']): LooseRow | null => {
      const isReplaced = (replacedAt.get(version?.values[link]) ?? 0) > entry.seq;
      return (
        version &&
        table.rowOf(isReplaced ? { values: { ...version.values, [link]: null } } : version)
      );
    };
    return { entry, before: rowOf(before), after: rowOf(after) };
  });
}

/** For each of some ids that a new record has taken after a delete, the `seq` at which that last happened. */
async function replacements(store: Store, ids: readonly string[]): Promise<Map<unknown, number>> {
  const [freed, taken] = [new Set<string>(), new Map<unknown, number>()];
  for (const batch of chunks(ids, SLICE)) {
    const entries = await store
      .table(ENTRIES)
      .find(
        { recordId: batch, action: ['create', 'delete', 'erase'] },
        { only: ['recordId', 'action', 'seq'], orderBy: ['recordId', 'seq'] },
      );
    for (const { recordId, action, seq } of entries) {
      if (action !== 'create') freed.add(recordId);
      else if (freed.has(recordId)) taken.set(recordId, seq);
    }
  }
  return taken;
}

async function lastRowsOf(view: View, table: LoggedTable, ids: string[]): Promise<LooseRow[]> {
  const { store } = view;
  const deletes = await store.table(ENTRIES).find(
    { tableId: table.entry.id, action: ['delete', 'erase'] },
    {
      only: ['seq', 'recordId'],
      matching: oneOf(column('record_id'), ids),
      orderBy: ['recordId', 'seq'],
    },
  );
  const rows: LooseRow[] = [];
  let rest = [...new Map(deletes.map((each) => [each.recordId, each])).values()];
  while (rest.length > 0) {
    const { result, taken } = await forFirst(rest, (first, mayGiveUp) =>
      stepsOf(view, table, first, mayGiveUp),
    );
    for (const { before } of await rowStepsOf(store, table, [...result.values()])) {
      if (before) rows.push(before);
    }
    rest = rest.slice(taken);
  }
  return rows;
}
