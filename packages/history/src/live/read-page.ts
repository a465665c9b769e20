import { groupBy } from '@objectsmith/core';
import { and, column, oneOf, or, type LooseRows, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { Clues } from '@objectsmith/metadata-protocol';
import {
  marksOf,
  slicesOf,
  touching,
  unindexed,
  type Mark,
  type Slice,
} from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import { looseRowsOf, type RowStep } from '../log/loose-rows-of.js';
import { forFirst, stepsOf, type Step, type View } from '../log/retrace.js';
import type { ChangeRow } from '../tables.js';
import { isBefore, type Cursor } from './cursor.js';
import { changesAfter, cursorAfter, type Scope } from './head.js';

/** Each page costs every stream a write to its socket, so a busy second should fit in few. */
const PAGE = 2000;

/** One write, with its record on either side. */
export interface Move extends RowStep {
  /** Just after it. */
  cursor: Cursor;
  table: LoggedTable;
  action: Mark['action'];
}

/** A stretch of the log, before anybody's access is applied. */
export interface Page {
  snapshot: Snapshot;
  moves: Move[];
  rows: Map<LoggedTable, LooseRows>;
  end: Cursor;
}

/** What a page is made of. */
interface Stretch {
  snapshot: Snapshot;
  clues: Clues;
  steps: Step[];
  cursorOf: (mark: Mark) => Cursor;
  end: Cursor;
}

/** The next writes in some scopes, from a cursor up to the head. */
export async function readStretch(
  { view, snapshot, clues }: { view: Store; snapshot: Snapshot; clues: Clues },
  scopes: readonly Scope[],
  from: Cursor,
  head: Cursor,
): Promise<Stretch> {
  const matching = or(
    ...scopes.map(({ tableId, homes }) =>
      and(!homes || oneOf(column('organization_id'), homes), touching(tableId)),
    ),
  );
  const found = await changesAfter(view, from, unindexed(matching), PAGE);
  const changes = found.filter((change) => !isBefore(head, cursorAfter(change)));
  const slice = firstSlice(changes, from);
  const last = slice?.changes.at(-1);
  if (!slice || !last) return { snapshot, clues, steps: [], cursorOf: () => head, end: head };

  const byKey = new Map(
    slice.changes.map((change) => [change.id + change.organizationId, cursorAfter(change)]),
  );
  const cursorOf = (mark: Mark): Cursor => ({
    ...(byKey.get(mark.changeId + mark.organizationId) ?? from),
    place: mark.place + 1,
  });
  const marks = (await marksOf(view, slice, false)).filter(({ tableId }) =>
    scopes.some((scope) => scope.tableId === tableId),
  );
  const { result: steps, taken } = await forFirst(marks, (first, mayGiveUp) =>
    stepsIn({ store: view, clues }, snapshot, first, mayGiveUp),
  );
  const [cut, upTo = Infinity] = [
    taken < marks.length ? marks[taken - 1] : undefined,
    slice.places?.[1],
  ];
  let end = cursorAfter(last);
  if (cut) end = cursorOf(cut);
  else if (upTo < last.size) end = { ...end, place: upTo };
  else if (last === changes.at(-1) && changes.length < PAGE) end = head;
  return { snapshot, clues, steps: [...steps.values()], cursorOf, end };
}

/** `reader` judges the rows later. It takes a connection of its own, so the stretch's view must have ended. */
export async function pageOf(
  reader: Store,
  { snapshot, clues, steps, cursorOf, end }: Stretch,
): Promise<Page> {
  const [moves, rows] = [[] as Move[], new Map<LoggedTable, LooseRows>()];
  for (const [tableId, own] of groupBy(steps, ({ entry }) => entry.tableId)) {
    const table = LoggedTable.of(snapshot, tableId);
    const loose = await looseRowsOf(
      { store: reader, clues },
      snapshot,
      table,
      withoutVacating(own),
    );
    rows.set(table, loose.rows);
    for (const { entry, before, after } of loose.steps) {
      moves.push({ table, action: entry.action, before, after, entry, cursor: cursorOf(entry) });
    }
  }
  moves.sort((a, b) => (isBefore(a.cursor, b.cursor) ? -1 : 1));
  return { snapshot, moves, rows, end };
}

function firstSlice(changes: readonly ChangeRow[], from: Cursor): Slice | undefined {
  const [first] = changes;
  if (first?.seq === from.seq) {
    return { changes: [first], places: [from.place, from.place + PAGE] };
  }
  const [slice] = slicesOf(changes, false, PAGE);
  return slice;
}

async function stepsIn(
  view: View,
  snapshot: Snapshot,
  marks: readonly Mark[],
  mayGiveUp: boolean,
): Promise<Map<number, Step>> {
  const steps = new Map<number, Step>();
  for (const [tableId, own] of groupBy(marks, (mark) => mark.tableId)) {
    const table = LoggedTable.live(snapshot, tableId);
    for (const [seq, step] of table ? await stepsOf(view, table, own, mayGiveUp) : []) {
      steps.set(seq, step);
    }
  }
  return steps;
}

/** A record that made way for another was never seen in that state. Each record's steps come newest first. */
function withoutVacating(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    const next = kept.at(-1);
    if (step.entry.cause !== 'vacate') kept.push(step);
    else if (next?.entry.recordId === step.entry.recordId) next.before = step.before;
  }
  return kept;
}
