import { SEQUENCES, type Store, type Transaction } from '@objectsmith/driver-sql';
import { countIn, formatCount } from '@objectsmith/engine';
import { fieldTraits, type Json } from '@objectsmith/spec';
import type { ColumnBinding } from '../storage/table-binding.js';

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

  take(organizationId: string | null): string {
    const home = organizationId ?? '';
    const count = (this.#isGlobal ? this.#highest : (this.counts.get(home) ?? 0)) + 1;
    this.#reach(count, home);
    return formatCount(this.binding.field, count);
  }

  async save(transaction: Transaction): Promise<void> {
    if (this.#isGlobal) this.#reach(this.#highest, '');
    for (const [home, count] of this.counts) {
      await transaction.raiseCounter(this.binding.entry.fieldId, home, count);
    }
  }

  get #isGlobal(): boolean {
    return this.binding.field.unique === 'global';
  }

  #reach(count: number, home: string): void {
    if (count > (this.counts.get(home) ?? 0)) this.counts.set(home, count);
    this.#highest = Math.max(this.#highest, count);
  }
}
