import { groupBy, isOverLimit, isRefusal, remember } from '@objectsmith/core';
import { reachesTable, type RecordAction } from '@objectsmith/spec';
import { entriesWith, marksOf, slicesOf, type Mark } from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import { loggedIn } from '../log/recorder.js';
import { forFirst, retrace } from '../log/retrace.js';
import { isAdminOf } from '../parts.js';
import { ENTRIES, type ChangeRow } from '../tables.js';
import type { Comeback } from './comeback.js';
import { settleLeftovers, type Leftover } from './hook-leftovers.js';
import { Course, outcomeOf, type Outcome, type Write } from './outcome.js';

/** The writes to take back. */
export interface Undone {
  /** Newest first. It is read several times. */
  changes(): AsyncIterable<ChangeRow[]> | Iterable<ChangeRow[]>;
  /** Tells which of some entries are of those changes. */
  among(entries: readonly Mark[]): Promise<(entry: Mark) => boolean>;
  /** Absent where all tables are meant. */
  tableIds?: ReadonlySet<string> | undefined;
  /** Sees each outcome before it is written, and may refuse all. */
  check?(table: LoggedTable, id: string, outcome: Outcome): void;
}

/** Records come back first, so that lookups find them, and go last, so that they take nothing along that should stay. */
const PASSES: { actions: RecordAction[]; writes: Write['kind'][]; backwards: boolean }[] = [
  { actions: ['delete'], writes: ['revive', 'putBack'], backwards: false },
  { actions: ['update'], writes: ['putBack', 'relink'], backwards: true },
  { actions: ['create', 'restore'], writes: ['remove'], backwards: true },
];

const BYSTANDERS = {
  cascade: 'belongs to one that goes, and goes with it',
  release: 'points at one that goes, and loses that lookup',
};

/**
 * Takes back the writes of some changes, a slice of records at a time. What to do with a record is
 * worked out from the log each time that it is met, so meeting it twice does no harm.
 */
export class Reversal {
  #floor = Infinity;

  constructor(
    private readonly comeback: Comeback,
    private readonly undone: Undone,
  ) {}

  async run(): Promise<void> {
    const { store, promised, coversHooks } = this.comeback.writing;
    for await (const changes of this.undone.changes()) {
      // Its first entry may have been erased.
      for (const places of [[0], undefined]) {
        const where = { changeId: changes.map(({ id }) => id), place: places };
        const firsts = await store.table(ENTRIES).find(where, { only: ['seq'] });
        for (const { seq } of firsts) this.#floor = Math.min(this.#floor, seq);
        if (firsts.length >= changes.length) break;
      }
    }
    for await (const [table, marks] of this.#runs(['delete'], false)) {
      const ids = marks.map(({ recordId }) => recordId);
      const there = new Set(await table.existing(store, ids));
      for (const id of ids) if (!there.has(id)) promised.add(id);
    }
    // What a hook altered is not as it was, and would be written again at each meeting.
    const written = new Set<string>();
    for (const { actions, writes, backwards } of PASSES) {
      const done = new Set<string>();
      for await (const [table, marks] of this.#runs(actions, backwards)) {
        const ids = [...new Set(marks.map(({ recordId }) => recordId))].filter(
          (id) => !done.has(table.entry.id + id) && !written.has(table.entry.id + id),
        );
        if (writes.includes('remove') && (await this.#removeUntouched(table, marks))) continue;
        for await (const [id, course] of this.#each(table, ids)) {
          // A record with many entries is not worth walking again.
          if (course.steps > 2) done.add(table.entry.id + id);
          const { write } = this.#judge(table, id, course);
          if (!write || !writes.includes(write.kind)) continue;
          this.comeback.digest.update(id + String(course.lastChangeId));
          if (write.kind === 'putBack' && write.merges) written.add(table.entry.id + id);
          await this.comeback.retries.attempt(
            () => this.comeback.write(table, id, write, course.deletion),
            () => this.#takeAfresh(table, id),
          );
        }
      }
    }
    await (coversHooks
      ? this.comeback.retries.settle()
      : settleLeftovers(this.comeback, () => this.#leftovers()));
    await this.#noteBystanders();
  }

  /** Newest first, so that children come before their parents. */
  async #leftovers(): Promise<Leftover[]> {
    const found = new Map<string, Leftover>();
    for await (const [table, marks] of this.#runs(['create', 'update', 'delete'], true, true)) {
      const ids = [...new Set(marks.map(({ recordId }) => recordId))];
      for await (const [id, course] of this.#each(table, ids)) {
        const { write, conflicts } = outcomeOf(course, table.given, this.comeback.writing.promised);
        if (!write || !course.isByHooks) continue;
        const isNew = write.kind === 'remove' && conflicts.length === 0;
        found.set(table.entry.id + id, { table, id, isNew });
      }
    }
    return [...found.values()];
  }

  /** The entries of some kinds, in runs that are of one table. Those that are left to the hooks come by themselves. */
  async *#runs(
    actions: RecordAction[],
    backwards: boolean,
    ofHooks = false,
  ): AsyncGenerator<[LoggedTable, Mark[]]> {
    const { store, snapshot, coversHooks } = this.comeback.writing;
    const isMeant = (tableId: string, action: Mark['action']): boolean =>
      actions.some((each) => each === action) && this.#isMeant(tableId);
    for await (const page of this.undone.changes()) {
      const changes = page.filter(({ counts }) =>
        counts.some(
          ([tableId, action, isAside]) => isMeant(tableId, action) && (isAside || !ofHooks),
        ),
      );
      for (const slice of slicesOf(changes, backwards)) {
        const marks = (await marksOf(store, slice, backwards)).filter(
          ({ tableId, action, cause }) =>
            isMeant(tableId, action) && ofHooks === (cause === 'hook' && !coversHooks),
        );
        for (let [from, to] = [0, 1]; from < marks.length; to++) {
          const tableId = marks[from]?.tableId ?? '';
          if (marks[to]?.tableId === tableId) continue;
          const table = LoggedTable.live(snapshot, tableId);
          if (table) yield [table, marks.slice(from, to)];
          from = to;
        }
      }
    }
  }

  /** New records that nothing has written since, as an import leaves them, need no look at their values. */
  async #removeUntouched(table: LoggedTable, marks: readonly Mark[]): Promise<boolean> {
    const { store, records } = this.comeback.writing;
    const ids = marks.map(({ recordId }) => recordId);
    if (marks.some(({ action }) => action !== 'create')) return false;
    if (store.hasRowLocks) await table.existing(store, ids, 'delete');
    if ((await store.table(ENTRIES).count({ recordId: ids })) > ids.length) return false;
    return records.deleteTogether(table.name, ids).catch((error: unknown) => {
      if (!isRefusal(error) || isOverLimit(error)) throw error;
      return false;
    });
  }

  /** The course of each of some records, which stay locked. */
  async *#each(table: LoggedTable, ids: readonly string[]): AsyncGenerator<[string, Course]> {
    for (let rest = ids; rest.length > 0;) {
      const { result, taken } = await forFirst(rest, (first, mayGiveUp) =>
        this.#courses(table, first, mayGiveUp),
      );
      for (const id of rest.slice(0, taken)) yield [id, result.get(id) ?? new Course()];
      rest = rest.slice(taken);
    }
  }

  async #courses(
    table: LoggedTable,
    ids: readonly string[],
    mayGiveUp: boolean,
  ): Promise<Map<string, Course>> {
    const { writing } = this.comeback;
    const { cause } = writing;
    const courses = new Map<string, Course>();
    for await (const steps of retrace(writing, {
      table,
      ids,
      floor: this.#floor,
      locks: true,
      mayGiveUp,
    })) {
      const isUndone = await this.undone.among(steps.map(({ entry }) => entry));
      for (const step of steps) {
        const { entry } = step;
        const role =
          entry.changeId === cause.changeId ? 'own' : isUndone(entry) ? 'undone' : 'other';
        remember(courses, entry.recordId, () => new Course()).add(step, role);
      }
    }
    return courses;
  }

  async #takeAfresh(table: LoggedTable, id: string): Promise<void> {
    for await (const [, course] of this.#each(table, [id])) {
      const { write } = this.#judge(table, id, course);
      if (write) await this.comeback.write(table, id, write, course.deletion);
    }
  }

  #judge(table: LoggedTable, id: string, course: Course): Outcome {
    const outcome = outcomeOf(course, table.given, this.comeback.writing.promised);
    this.undone.check?.(table, id, outcome);
    const subject = { object: table.name, id, isKnown: !course.isUpkeep };
    for (const conflict of outcome.conflicts) this.comeback.conflict(subject, conflict);
    return outcome;
  }

  /** Deleting a record takes along, or clears, the newer ones that point at it. Nobody asked for that. */
  async #noteBystanders(): Promise<void> {
    const { writing } = this.comeback;
    for (const organizationId of loggedIn(writing.store).keys()) {
      for (const [cause, clause] of Object.entries(BYSTANDERS)) {
        for await (const entries of entriesWith(
          writing.store,
          [{ id: writing.cause.changeId, organizationId }],
          cause,
        )) {
          for (const [tableId, own] of groupBy(entries, (entry) => entry.tableId)) {
            const table = LoggedTable.of(writing.snapshot, tableId);
            const isKnown =
              reachesTable(writing.access.key, tableId) &&
              (cause === 'cascade' || isAdminOf(writing.access, organizationId));
            for await (const [id, course] of this.#each(
              table,
              own.map(({ recordId }) => recordId),
            )) {
              if (course.isConcerned && !course.old && this.#isMeant(tableId)) continue;
              this.comeback.conflicts.add({ object: table.name, id, isKnown }, [], () => clause);
            }
          }
        }
      }
    }
  }

  #isMeant(tableId: string): boolean {
    return this.undone.tableIds?.has(tableId) ?? true;
  }
}
