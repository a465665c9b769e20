import { chunks } from '@objectsmith/core';
import {
  and,
  column,
  compare,
  not,
  oneOf,
  or,
  type Predicate,
  type Store,
} from '@objectsmith/driver-sql';
import type { RecordAction } from '@objectsmith/spec';
import { CHANGES, ENTRIES, type ChangeRow, type Entry } from '../tables.js';

/** How many entries are worked on at once. */
export const SLICE = 500;

const [AT, SEQ, PLACE] = [column('at'), column('seq'), column('place')];
const MARKS = [
  'seq',
  'changeId',
  'organizationId',
  'place',
  'tableId',
  'recordId',
  'action',
  'cause',
] as const;

/** An entry without its values. */
export type Mark = Pick<Entry, (typeof MARKS)[number]>;

/** Some whole changes, or a run of the entries of a large one. */
export interface Slice {
  changes: ChangeRow[];
  places?: [from: number, to: number];
}

/** The changes that wrote to a table, or did so in one way. */
export function touching(tableId: string, action?: RecordAction): Predicate {
  const text = JSON.stringify(action ? [tableId, action] : [tableId]).slice(0, -1);
  return { kind: 'text', subject: column('counts'), match: 'contains', text };
}

/** A test that no database takes for a reason to use an index. */
export function unindexed(test: Predicate): Predicate {
  return not(not(test));
}

/** An organization's changes from a moment on, newest first, in pages. Without one, those of all. */
export async function* changesSince(
  store: Store,
  query: {
    organizationId: string | undefined;
    since: string;
    matching?: Predicate;
    limit?: number;
  },
  before?: Pick<ChangeRow, 'at' | 'seq'>,
): AsyncGenerator<ChangeRow[]> {
  const { organizationId, since, matching = true, limit = SLICE } = query;
  for (let last = before; ;) {
    const older = !last
      ? true
      : organizationId === undefined
        ? compare(SEQ, '<', last.seq)
        : and(
            compare(AT, '<=', last.at),
            or(compare(AT, '<', last.at), compare(SEQ, '<', last.seq)),
          );
    const changes = await store.table(CHANGES).find(
      { organizationId },
      {
        matching: and(compare(AT, '>=', since), older, matching),
        orderBy: organizationId === undefined ? ['seq'] : ['at', 'seq'],
        descending: true,
        limit,
      },
    );
    if (changes.length > 0) yield changes;
    if (changes.length < limit) return;
    last = changes.at(-1);
  }
}

/** The changes of some entries, for each entry's `changeId` and `organizationId`. */
export async function changesOf(
  store: Store,
  entries: readonly Mark[],
): Promise<(entry: Mark) => ChangeRow | undefined> {
  const found = new Map<string, ChangeRow>();
  for (const id of chunks([...new Set(entries.map(({ changeId }) => changeId))], SLICE)) {
    for (const change of await store.table(CHANGES).find({ id })) {
      found.set(change.id + change.organizationId, change);
    }
  }
  return ({ changeId, organizationId }) => found.get(changeId + organizationId);
}

/** Changes in their order, in pieces of a few entries. `backwards` is the order within each. */
export function* slicesOf(
  changes: readonly ChangeRow[],
  backwards: boolean,
  most = SLICE,
): Generator<Slice> {
  let [small, size]: [ChangeRow[], number] = [[], 0];
  for (const change of changes) {
    if (small.length > 0 && size + change.size > most) {
      yield { changes: small };
      [small, size] = [[], 0];
    }
    if (change.size <= most) {
      small.push(change);
      size += change.size;
      continue;
    }
    const starts = Array.from({ length: Math.ceil(change.size / most) }, (_, at) => at * most);
    for (const start of backwards ? starts.reverse() : starts) {
      yield { changes: [change], places: [start, start + most] };
    }
  }
  if (small.length > 0) yield { changes: small };
}

/** A slice's entries, in the order of its changes. */
export async function marksOf(
  store: Store,
  { changes, places }: Slice,
  backwards: boolean,
): Promise<Mark[]> {
  const order = new Map(changes.map(({ id, organizationId }, at) => [id + organizationId, at]));
  const homes = [...new Set(changes.map(({ organizationId }) => organizationId))];
  const marks = await store.table(ENTRIES).find(
    { changeId: changes.map(({ id }) => id) },
    {
      only: MARKS,
      matching: and(
        oneOf(column('organization_id'), homes),
        !places || and(compare(PLACE, '>=', places[0]), compare(PLACE, '<', places[1])),
      ),
    },
  );
  return marks
    .map((mark) => ({ mark, at: order.get(mark.changeId + mark.organizationId) ?? -1 }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || (a.mark.place - b.mark.place) * (backwards ? -1 : 1))
    .map(({ mark }) => mark);
}

/** A record's newest entry, if it has any. */
export function lastEntryOf(
  store: Store,
  tableId: string,
  recordId: string,
): Promise<Entry | undefined> {
  return store.table(ENTRIES).first({ recordId, tableId }, { orderBy: ['seq'], descending: true });
}

/** The entries of some changes that have one cause, in pages. */
export async function* entriesWith(
  store: Store,
  changes: readonly Pick<ChangeRow, 'id' | 'organizationId'>[],
  cause: string,
): AsyncGenerator<Entry[]> {
  for (const { id: changeId, organizationId } of changes) {
    for (let [place, hasMore] = [-1, true]; hasMore;) {
      const where = { changeId, organizationId, cause, place: { above: place } };
      const page = await store.table(ENTRIES).page(where, { orderBy: ['place'], limit: SLICE });
      if (page.rows.length > 0) yield page.rows;
      [place, hasMore] = [page.rows.at(-1)?.place ?? place, page.hasMore];
    }
  }
}
