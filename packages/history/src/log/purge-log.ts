import type { ColumnEntry } from '@objectsmith/driver-sql';
import { Fault } from '@objectsmith/engine';
import { Clues, type CommitContext, type CommitParticipant } from '@objectsmith/metadata-protocol';
import { groupBy } from '@objectsmith/core';
import { own, type JsonObject } from '@objectsmith/spec';
import { ENTRIES, type Entry } from '../tables.js';
import { SLICE } from './find-changes.js';
import { LoggedTable } from './logged-table.js';

/** A purge destroys the log's copies of its values too. */
export const purgeLog: CommitParticipant = {
  prepare: (_context, { purge = [], purgesNoValues }) =>
    purge.length === 0 || purgesNoValues
      ? undefined
      : {
          async commit(context) {
            const { store } = context;
            const tableId = purge.filter(({ kind }) => kind === 'table').map(({ id }) => id);
            if (tableId.length > 0) await store.table(ENTRIES).delete({ tableId });
            const columns = purge.filter((entry) => entry.kind === 'column');
            for (const [id, gone] of groupBy(columns, (each) => each.tableId)) {
              if (!tableId.includes(id)) await scrub(context, id, gone);
            }
            return {};
          },
        },
};

async function scrub(
  { store, snapshot, services }: CommitContext,
  tableId: string,
  gone: readonly ColumnEntry[],
): Promise<void> {
  const [table, entries] = [LoggedTable.of(snapshot, tableId), store.table(ENTRIES)];
  const clues = new Clues({ engine: services.engine, snapshot });
  const holds = ({ former, earlier }: Entry): boolean =>
    gone.some(({ column }) => Object.hasOwn({ ...former, ...earlier }, column));
  for (let [seq, hasMore] = [0, true]; hasMore;) {
    const page = await entries.page(
      { tableId, seq: { above: seq } },
      { orderBy: ['seq'], limit: SLICE },
    );
    for (const entry of page.rows.filter(holds)) {
      const rest = await clues.settle(store, () => without(table, entry, gone, clues));
      await entries.update({ seq: entry.seq }, rest);
    }
    [seq, hasMore] = [page.rows.at(-1)?.seq ?? seq, page.hasMore];
  }
}

/** A field that lives on in another column keeps its history, as that column would hold it. */
function without(
  table: LoggedTable,
  entry: Entry,
  gone: readonly ColumnEntry[],
  clues: Clues,
): Pick<Entry, 'former' | 'earlier'> {
  const isGone = (name: string): boolean => gone.some(({ column }) => column === name);
  const rest = (values: JsonObject | null): JsonObject =>
    Object.fromEntries(Object.entries(values ?? {}).filter(([name]) => !isGone(name)));
  const former = rest(entry.former);
  for (const from of gone.filter(
    ({ column }) => own(entry.former ?? undefined, column) !== undefined,
  )) {
    const to = table.columns.find(
      ({ fieldId, superseded, column }) =>
        fieldId === from.fieldId && !superseded && !isGone(column),
    );
    const value = to && table.carry(entry, from, to, '', clues);
    if (to) former[to.column] = value instanceof Fault ? null : (value ?? null);
  }
  return { former, earlier: entry.earlier && rest(entry.earlier) };
}
