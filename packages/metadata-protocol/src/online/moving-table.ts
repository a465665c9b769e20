import { chunks } from '@objectsmith/core';
import { and, column, oneOf, type Note, type RowUpdate, type Store } from '@objectsmith/driver-sql';
import type { Engine } from '@objectsmith/engine';
import { LIMITS, type Issue } from '@objectsmith/spec';
import type { ChangeContext, CommitContext } from '../change-context.js';
import { needsRecount } from '../rows/counters.js';
import { isRewritten, type FutureRow } from '../rows/future-row.js';
import type { FutureRows } from '../rows/future-rows.js';
import { isJudged, judge, Tally } from '../rows/judge-values.js';
import { storeRewrites, updatesOf } from '../rows/rewrite-rows.js';
import type { ObjectIndex } from '../storage/indexes.js';
import type { ColumnBinding, TableBinding } from '../storage/table-binding.js';
import { invalidMetadata } from '../write-path/issues.js';
import { Behind } from './behind.js';
import type { Claim } from './claim.js';
import { FEW_VALUES, type Places } from './stage-storage.js';
import { UnseenColumns } from './unseen-columns.js';

const ID = column('id');

/** One table of a running change: fills its unseen columns, and keeps them up with what is written meanwhile. */
export class MovingTable {
  /** The rows to look at again. */
  readonly #outdated = new Set<string>();
  /** The rows that could not be written yet. One that does not fit may name a record whose note has not been read. */
  readonly #putOff = new Set<string>();
  readonly #judged: ColumnBinding[];
  readonly #read: ColumnBinding[];
  readonly #unseen: UnseenColumns;

  constructor(
    private readonly claim: Claim,
    engine: Engine,
    readonly table: TableBinding,
    private readonly future: FutureRows,
    private readonly places: Places,
    indexes: readonly ObjectIndex[],
  ) {
    const keys = indexes.flatMap(({ unique, fields }) => (unique ? fields : []));
    this.#judged = table.columns.filter((binding) => isJudged(table, binding));
    this.#read = table.columns.filter(
      (each) => this.#judged.includes(each) || needsRecount(each) || keys.includes(each.field.name),
    );
    const read = [...places].filter(([binding]) => this.#read.includes(binding));
    const unique = read.flatMap(([{ field }, place]) => (keys.includes(field.name) ? place : []));
    this.#unseen = new UnseenColumns(
      claim,
      engine,
      table.entry,
      read.map(([, place]) => place),
      unique,
    );
  }

  /** How many rows the landing would have to go through. */
  get behind(): number {
    return this.#outdated.size + this.#putOff.size;
  }

  /** Goes through every row once. */
  async fill(context: ChangeContext): Promise<void> {
    for await (const rows of this.future.read(context, this.#fields)) {
      this.claim.advance(rows.length);
      await this.#store(rows, { again: false });
    }
  }

  /** Takes note of rows that have been written. */
  outdate(ids: Iterable<string>): void {
    for (const id of this.#read.length > 0 ? ids : []) this.#outdated.add(id);
  }

  /** The same for the rows whose lookup is about to point at records that have been deleted. */
  async outdateHolders(store: Store, lookup: string, deleted: readonly Note[]): Promise<void> {
    const binding = this.table.columns.find(({ field }) => field.name === lookup);
    if (!binding || deleted.length === 0) return;
    const place = this.places.get(binding) ?? binding.entry;
    const [subject, values] = [column(place.column), deleted.map(({ recordId }) => recordId)];
    const homes = [...new Set(deleted.map(({ organizationId }) => organizationId))];
    const guard = and(
      // The lookup's index starts with the organization.
      homes.includes(null) ||
        !this.table.object.tenanted ||
        oneOf(column('organization_id'), homes),
      place.shape.list ? { kind: 'listHolds', subject, values } : oneOf(subject, values),
    );
    const rows = await store.records.select({
      table: this.table.entry.table,
      columns: [ID],
      guard,
    });
    this.outdate(rows.flat() as string[]);
  }

  /** The rows that could not be written yet. */
  get putOff(): string[] {
    return [...this.#putOff];
  }

  /** Brings the outdated rows up to date. */
  async catchUp(context: ChangeContext): Promise<void> {
    const ids = [...this.#outdated];
    this.#outdated.clear();
    for await (const { rows, gone } of this.#again(context, ids)) {
      await this.#unseen.forget(gone);
      await this.#store(rows, { again: true });
    }
  }

  /** Tries rows again that were put off before the notes were last gone through. One that does not fit now refuses the change. */
  async retry(context: ChangeContext, ids: readonly string[]): Promise<void> {
    for (const id of ids) this.#putOff.delete(id);
    for await (const { rows } of this.#again(context, ids)) {
      const problems = this.#problemsOf(rows);
      if (problems.length > 0) throw invalidMetadata(problems);
      await this.#store(rows, { again: true });
    }
  }

  /** Writes all that is left, in the transaction that lands the change. */
  async land(context: CommitContext, isLastAttempt: boolean): Promise<void> {
    const ids = [...new Set([...this.#outdated, ...this.#putOff])];
    const updates: RowUpdate[] = [];
    for await (const { rows, gone } of this.#again(context, ids)) {
      const problems = this.#problemsOf(rows);
      if (problems.length > 0) throw isLastAttempt ? invalidMetadata(problems) : new Behind();
      updates.push(
        ...this.#unseen.forgetting(gone),
        ...updatesOf(
          rows,
          this.#read,
          (binding, cell) => this.places.get(binding) ?? (isRewritten(cell) && binding.entry),
        ),
      );
    }
    const inPlace = this.#read
      .filter((binding) => !this.places.has(binding))
      .map(({ entry }) => entry)
      .filter((entry) => updates.some(([, values]) => values.has(entry.column)));
    const batches = [this.#unseen.vacating(updates), updates];
    await storeRewrites(context, this.table, [...this.#unseen.all, ...inPlace], batches);
    for (const counters of this.future.counters.values()) await counters.save(context.store);
  }

  get #fields(): string[] {
    return this.#read.map(({ field }) => field.name);
  }

  /** Some rows as they are now, and the ids that have none any more. */
  async *#again(
    context: ChangeContext,
    ids: readonly string[],
  ): AsyncGenerator<{ rows: FutureRow[]; gone: string[] }> {
    for (const batch of chunks(ids, LIMITS.records)) {
      const gone = new Set(batch);
      for await (const rows of this.future.read(context, this.#fields, batch)) {
        for (const { id } of rows) gone.delete(id);
        yield { rows, gone: [] };
      }
      if (gone.size > 0) yield { rows: [], gone: [...gone] };
    }
  }

  #problemsOf(rows: readonly FutureRow[]): Issue[] {
    const tally = new Tally();
    for (const { id, cells } of rows) {
      for (const binding of this.#judged) {
        const cell = cells.get(binding.field.name);
        if (cell) judge(binding, cell, id, tally);
      }
    }
    return tally.findings().problems;
  }

  /** A row that is written after it was read is noted, and comes here again. */
  async #store(all: readonly FutureRow[], { again }: { again: boolean }): Promise<void> {
    const hasUnfit = this.#problemsOf(all).length > 0;
    const rows = all.filter((row) => {
      const waits = (hasUnfit && this.#problemsOf([row]).length > 0) || this.#mayBeRelinked(row);
      if (waits || this.#changesInPlace(row)) this.#putOff.add(row.id);
      return !waits;
    });
    const updates = updatesOf(rows, this.#read, (binding, cell) => {
      const place = this.places.get(binding);
      // A copy starts empty, whatever the field's own column holds.
      const differs = place === binding.entry ? isRewritten(cell) : cell.value !== null;
      return (again || differs) && (place ?? false);
    });
    for (const id of await this.#unseen.write(updates, { again })) this.#putOff.add(id);
  }

  /** Its lookup's record is gone, and may come back before the landing. */
  #mayBeRelinked({ cells }: FutureRow): boolean {
    return this.#putOff.size < FEW_VALUES && [...cells.values()].some(({ orphaned }) => orphaned);
  }

  /** It gets another value where people see it, which has to wait for the landing. */
  #changesInPlace({ cells }: FutureRow): boolean {
    return this.#read.some((binding) => {
      const cell = cells.get(binding.field.name);
      return cell && !this.places.has(binding) && isRewritten(cell);
    });
  }
}
