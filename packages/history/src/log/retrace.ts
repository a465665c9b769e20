import { and, BoundedRows, column, compare, oneOf, or, type Store } from '@objectsmith/driver-sql';
import type { Clues } from '@objectsmith/metadata-protocol';
import { LIMITS } from '@objectsmith/spec';
import { ENTRIES, type Entry } from '../tables.js';
import type { LoggedTable, Version } from './logged-table.js';

const PAGE = 2000;
const [ID, RECORD, SEQ] = [column('id'), column('record_id'), column('seq')];

/** One write of a record, with the record on either side of it. */
export interface Step {
  entry: Entry;
  before: Version | null;
  after: Version | null;
  /** Whether the record has not been written since. */
  isLast: boolean;
}

export interface Trail {
  table: LoggedTable;
  ids: readonly string[];
  /** The lowest `seq` that is of interest. */
  floor: number;
  /** Holds the records still until the transaction ends. */
  locks?: boolean;
  /** Ends with `TooLarge` if the records would take much memory, so that fewer can be asked for. */
  mayGiveUp?: boolean;
}

/** Where the log is read. */
export interface View {
  store: Store;
  clues: Clues;
}

class TooLarge extends Error {}

/** Walks records back through the log, from what they are now. Each record's steps come newest first. */
export async function* retrace({ store, clues }: View, trail: Trail): AsyncGenerator<Step[]> {
  const { table, floor, locks, mayGiveUp } = trail;
  const maxBytes = mayGiveUp ? LIMITS.pageBytes : undefined;
  const rows = await store.records.select(table.source, {
    where: oneOf(ID, trail.ids),
    lock: locks ? 'change' : undefined,
    maxBytes,
  });
  if (maxBytes && new BoundedRows(maxBytes).addAll(rows).isFull) throw new TooLarge();
  const versions = new Map<unknown, Version | null>(rows.map((row) => [row[0], table.decode(row)]));

  const met = new Set<string>();
  for (let last: Entry | undefined; ;) {
    const open = trail.ids.filter((id) => !met.has(id));
    const rest = last ? and(oneOf(RECORD, [last.recordId]), compare(SEQ, '<', last.seq)) : false;
    const { rows: entries, hasMore } = await store.table(ENTRIES).page(
      { tableId: table.entry.id, seq: { above: floor - 1 } },
      {
        matching: or(oneOf(RECORD, open), rest),
        orderBy: ['recordId', 'seq'],
        descending: true,
        limit: PAGE,
      },
    );
    if (mayGiveUp && hasMore && entries.length < PAGE) throw new TooLarge();
    const steps = await clues.settle(store, () => {
      let later: Step | undefined;
      return entries.map((entry) => {
        const follows = later?.entry.recordId === entry.recordId;
        const after = (follows ? later?.before : versions.get(entry.recordId)) ?? null;
        const isLast = !follows && !met.has(entry.recordId);
        return (later = { entry, after, before: table.before(entry, after, clues), isLast });
      });
    });
    for (const { entry, before } of steps) {
      versions.set(entry.recordId, before);
      met.add(entry.recordId);
    }
    yield steps;
    if (!hasMore) return;
    last = entries.at(-1);
  }
}

/** Does work for the first of some members: for all, unless their records are too large for that. Gives how many it took. */
export async function forFirst<Member, Result>(
  members: readonly Member[],
  work: (first: readonly Member[], mayGiveUp: boolean) => Promise<Result>,
): Promise<{ result: Result; taken: number }> {
  for (let taken = members.length; ; taken = Math.ceil(taken / 2)) {
    try {
      return { result: await work(members.slice(0, taken), taken > 1), taken };
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
}

/** The steps of some entries of one table, by their `seq`. */
export async function stepsOf(
  view: View,
  table: LoggedTable,
  entries: readonly Pick<Entry, 'seq' | 'recordId'>[],
  mayGiveUp: boolean,
): Promise<Map<number, Step>> {
  const wanted = new Set(entries.map(({ seq }) => seq));
  const ids = [...new Set(entries.map(({ recordId }) => recordId))];
  const found = new Map<number, Step>();
  for await (const steps of retrace(view, { table, ids, floor: Math.min(...wanted), mayGiveUp })) {
    for (const step of steps) if (wanted.has(step.entry.seq)) found.set(step.entry.seq, step);
  }
  return found;
}
