import { Habits } from '@objectsmith/cells';
import { remember } from '@objectsmith/core';
import { and, column, not, oneOf, type ColumnEntry, type Store } from '@objectsmith/driver-sql';
import { decodeValue, typeOfColumn, type Fault, type ValueRules } from '@objectsmith/engine';
import { RecordNames, type Sources } from './record-names.js';

/** What converting a row's value may take beside that value. A `target` is what `targetOf` gives. */
export interface RowClues {
  /** That of the row's organization. */
  timeZone: string;
  /** The record that a text names, by its id, its name or a code. */
  idOf(target: string, text: string): string | Fault;
  /** A record without a name goes by its id. Where an address is wanted, a user goes by theirs. */
  nameOf(target: string, id: string, isAddress: boolean): string;
  /** How the row's organization writes the numbers or dates in a column. */
  habitsOf(entry: ColumnEntry, field: ValueRules): Habits;
  /** A text as a secret stores it. */
  seal(text: string): string;
}

const UNKNOWN = new Habits();

/** Finds what conversions ask for. Most ask for nothing, so nothing is read until one does. */
export class Clues {
  /** While it is set, this is thrown in place of going through a whole table. */
  longReadRefusal: Error | undefined;
  readonly #names = new Map<string, RecordNames>();
  readonly #habits = new Map<string, Map<string | null, Habits>>();
  readonly #views = new Map<string | null, RowClues>();
  readonly #surveys = new Map<string, [ColumnEntry, ValueRules]>();

  constructor(private readonly setting: Sources) {}

  /** The clues for one organization's rows. They answer only within `settle`. */
  in(organizationId: string | null): RowClues {
    return remember(this.#views, organizationId, () => ({
      timeZone: this.setting.engine.zoneOf(organizationId),
      idOf: (target, text) => this.namesIn(target).idOf(text, organizationId),
      nameOf: (target, id, isAddress) => this.namesIn(target).nameOf(id, isAddress),
      seal: (text) => this.setting.engine.sealConverted(text, organizationId),
      habitsOf: (entry, field) => {
        const key = `${entry.id} ${field.type}`;
        const known = this.#habits.get(key);
        if (!known) this.#surveys.set(key, [entry, field]);
        return known?.get(organizationId) ?? UNKNOWN;
      },
    }));
  }

  namesIn(target: string): RecordNames {
    return remember(this.#names, target, () => new RecordNames(this.setting, target));
  }

  /** Runs work that converts values, and changes nothing. If it has asked for what is not read yet, it runs again after that is. */
  async settle<Result>(store: Store, work: () => Result): Promise<Result> {
    for (const names of this.#names.values()) names.forgetRecords();
    for (;;) {
      const result = work();
      const waiting = [...this.#names.values()].filter((names) => names.isAsked);
      if (waiting.length + this.#surveys.size === 0) return result;
      const isLong = this.#surveys.size > 0 || waiting.some((names) => names.isIndexAsked);
      if (isLong && this.longReadRefusal) throw this.longReadRefusal;
      for (const names of waiting) await names.read(store);
      for (const [key, asked] of this.#surveys) {
        this.#habits.set(key, await this.#survey(store, ...asked));
        this.#surveys.delete(key);
      }
    }
  }

  async #survey(
    store: Store,
    entry: ColumnEntry,
    field: ValueRules,
  ): Promise<Map<string | null, Habits>> {
    const { snapshot, organizationId } = this.setting;
    const found = new Map<string | null, Habits>();
    const table = snapshot.storage.tables.get(entry.tableId);
    if (!table || !snapshot.storage.columnsOf(table.id).some(({ id }) => id === entry.id)) {
      return found;
    }
    const [home, text] = [column('organization_id'), column(entry.column)];
    const guard = and(
      not(oneOf(text, [null])),
      organizationId === undefined || oneOf(home, [organizationId, null]),
    );
    for await (const rows of store.records.scan({ ...table, columns: [home, text], guard })) {
      for (const [, own, stored = null] of rows) {
        const habits = remember(found, own as string | null, () => new Habits());
        for (const member of [decodeValue(stored, typeOfColumn(entry))].flat()) {
          if (typeof member === 'string') habits.note(member, field);
        }
      }
    }
    return found;
  }
}
