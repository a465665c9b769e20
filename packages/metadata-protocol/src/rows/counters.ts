import { remember } from '@objectsmith/core';
import { SEQUENCES, type Store, type Transaction } from '@objectsmith/driver-sql';
import { countIn, Fault, formatCount } from '@objectsmith/engine';
import { fieldTraits, type Json } from '@objectsmith/spec';
import type { ColumnBinding } from '../storage/table-binding.js';
import type { FutureRow } from './future-row.js';

/** Whether existing rows get a number from a field's counter. */
export function isNumbered({ field, previous }: ColumnBinding): boolean {
  return fieldTraits(field).filledBy === 'counter' && previous?.type !== field.type;
}

/** Whether a field's counters may stand below numbers that have been given. */
export function needsRecount(binding: ColumnBinding): boolean {
  const { field, previous } = binding;
  const countsOtherwise =
    (previous?.unique === 'global') !== (field.unique === 'global') ||
    previous?.autonumberFormat !== field.autonumberFormat;
  return isNumbered(binding) || (fieldTraits(field).filledBy === 'counter' && countsOtherwise);
}

/** A field's counters while a change is worked out. They move in memory, so a plan sees the commit's numbers. */
export class Counters {
  #highest = 0;
  /** By counter, the first count that it has given to a row. */
  readonly #firstGiven = new Map<string, number>();
  readonly #typedLate = new Set<Json>();
  /** By the ids of their rows, the numbers for a column that is not new, which do not stand there yet. */
  readonly #given = new Map<string, string>();

  private constructor(
    private readonly binding: ColumnBinding,
    /** By organization. The empty one counts for all. */
    private readonly counts: Map<string, number>,
  ) {
    for (const count of counts.values()) this.#highest = Math.max(this.#highest, count);
  }

  static async read(store: Store, binding: ColumnBinding): Promise<Counters> {
    const rows = await store.table(SEQUENCES).find({ fieldId: binding.entry.fieldId });
    return new Counters(binding, new Map(rows.map((row) => [row.organizationId, row.last])));
  }

  /** A value that looks like one of the field's numbers is not given out again. */
  pass(value: Json, organizationId: string | null): void {
    this.#reach(countIn(this.binding.field, value), organizationId ?? '');
  }

  /** The same for rows that were written after numbers had been given. Such a value may come too late. */
  passLate(rows: readonly FutureRow[]): void {
    const { field } = this.binding;
    for (const { cells, organizationId } of rows) {
      const cell = cells.get(field.name);
      if (!cell) continue;
      const home = organizationId ?? '';
      if (cell.value !== cell.held && this.#hasGiven(cell.value, home)) {
        cell.fault = new Fault('unique', 'must not have a number that another record is given');
      } else if (cell.value !== null && !this.#hasGiven(cell.value, home)) {
        this.#typedLate.add(cell.value);
      }
      this.pass(cell.value, home);
    }
  }

  /** Gives a number to each row that has no value. One that has been given a number before keeps it. */
  number(rows: readonly FutureRow[]): void {
    const { field, isNew } = this.binding;
    for (const { id, cells, organizationId } of rows) {
      const [cell, home] = [cells.get(field.name), organizationId ?? ''];
      if (cell?.value !== null) continue;
      if (!isNew) cell.value = remember(this.#given, id, () => this.#take(home));
      else if (this.#hasGiven(cell.held, home) && !this.#typedLate.has(cell.held)) {
        cell.value = cell.held;
      } else cell.value = this.#take(home);
    }
  }

  /** Writers may have moved the stored counters on since they were read. */
  async save(transaction: Transaction): Promise<void> {
    const stored = await Counters.read(transaction, this.binding);
    this.#highest = Math.max(this.#highest, stored.#highest);
    if (this.#isGlobal) this.#reach(this.#highest, '');
    for (const [home, count] of this.counts) {
      await transaction.raiseCounter(this.binding.entry.fieldId, home, count);
    }
  }

  #hasGiven(value: Json, home: string): boolean {
    const count = countIn(this.binding.field, value);
    const first = this.#firstGiven.get(this.#isGlobal ? '' : home) ?? Infinity;
    return count >= first && count <= this.#last(home);
  }

  #take(home: string): string {
    const count = this.#last(home) + 1;
    remember(this.#firstGiven, this.#isGlobal ? '' : home, () => count);
    this.#reach(count, home);
    return formatCount(this.binding.field, count);
  }

  #last(home: string): number {
    return this.#isGlobal ? this.#highest : (this.counts.get(home) ?? 0);
  }

  get #isGlobal(): boolean {
    return this.binding.field.unique === 'global';
  }

  #reach(count: number, home: string): void {
    if (count > (this.counts.get(home) ?? 0)) this.counts.set(home, count);
    this.#highest = Math.max(this.#highest, count);
  }
}
