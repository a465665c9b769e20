import { dayOf, remember } from '@objectsmith/core';
import { countsOf, type Store, type Transaction } from '@objectsmith/driver-sql';
import { Fault, type Engine } from '@objectsmith/engine';
import { numberFormatOf } from '@objectsmith/registry';
import { fieldTraits, type Json } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ColumnBinding } from '../storage/table-binding.js';
import type { FutureRow } from './future-row.js';
import { Series } from './series.js';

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
  readonly #series = new Map<string, Series>();
  readonly #typedLate = new Set<Json>();
  /** By the ids of their rows, the numbers for a column that is not new, which do not stand there yet. */
  readonly #given = new Map<string, string>();

  private constructor(
    private readonly binding: ColumnBinding,
    private readonly engine: Engine,
  ) {}

  static async read({ store, services }: ChangeContext, binding: ColumnBinding): Promise<Counters> {
    const counters = new Counters(binding, services.engine);
    await counters.#catchUp(store);
    return counters;
  }

  /** A value that looks like one of the field's numbers is not given out again. */
  pass(value: Json, organizationId: string | null): void {
    const serial = numberFormatOf(this.binding.field).read(value);
    if (serial?.isExact) this.#of(serial.series).reach(serial.count, organizationId ?? '');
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
    for (const row of rows) {
      const [cell, home] = [row.cells.get(field.name), row.organizationId ?? ''];
      if (cell?.value !== null) continue;
      if (!isNew) cell.value = remember(this.#given, row.id, () => this.#take(row));
      else if (this.#hasGiven(cell.held, home) && !this.#typedLate.has(cell.held)) {
        cell.value = cell.held;
      } else cell.value = this.#take(row);
    }
  }

  /** Writers may have moved the stored counters on since they were read. */
  async save(transaction: Transaction): Promise<void> {
    const { fieldId } = this.binding.entry;
    await this.#catchUp(transaction);
    for (const [series, each] of this.#series) {
      for (const [home, count] of each.counts()) {
        await transaction.raiseCounter({ fieldId, series }, home, count);
      }
    }
  }

  async #catchUp(store: Store): Promise<void> {
    const stored = await countsOf(store, this.binding.entry.fieldId);
    for (const { series, organizationId, last } of stored) {
      this.#of(series).reach(last, organizationId);
    }
  }

  #hasGiven(value: Json, home: string): boolean {
    const serial = numberFormatOf(this.binding.field).read(value);
    return serial?.isExact === true && this.#of(serial.series).hasGiven(serial.count, home);
  }

  /** A row gets the date on which it was created, in its organization. */
  #take({ organizationId, get }: FutureRow): string {
    const format = numberFormatOf(this.binding.field);
    const day = dayOf(new Date(get('created_at') as string), this.engine.zoneOf(organizationId));
    return format.write(day, this.#of(format.seriesOn(day)).take(organizationId ?? ''));
  }

  #of(series: string): Series {
    return remember(this.#series, series, () => new Series(this.binding.field.unique === 'global'));
  }
}
