import { chunks } from '@objectsmith/core';
import { and, column, not, oneOf, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { TravellingRows } from '@objectsmith/feature';
import { isJsonObject, LIMITS, own, type JsonObject } from '@objectsmith/spec';
import type { CarriedField, CarriedObject } from '../carried-fields.js';

/**
 * Finds out whether an archive can keep its ids. It cannot if another organization has one of them. Those that it only
 * points at count too, so that no archive, whoever wrote it, reaches across the wall.
 */
export class TakenIds {
  isAny = false;

  /** `home` is the organization that the archive goes into. */
  constructor(
    private readonly store: Store,
    private readonly snapshot: Snapshot,
    private readonly parts: readonly TravellingRows[],
    private readonly home: string,
  ) {}

  async inRecords(object: CarriedObject, records: readonly JsonObject[]): Promise<void> {
    for (const field of object.fields.filter(({ holds }) => holds === 'id' || holds === 'file')) {
      for (const table of this.#tablesOf(object, field)) {
        await this.#look(table, records, field.name);
      }
    }
  }

  async inRows({ table, roles }: TravellingRows, rows: readonly JsonObject[]): Promise<void> {
    if (roles.id === 'id') await this.#look(table.name, rows, 'id');
  }

  #tablesOf({ table }: CarriedObject, { name, definition }: CarriedField): string[] {
    if (name === 'id') return [table];
    const { reference } = definition;
    const target = this.snapshot.storage.tableOf(reference ?? '');
    if (target) return [target.table];
    // A lookup to a system object, or else an attachment.
    return this.parts
      .filter((part) => (reference === undefined ? part.bytes : part.table.name === reference))
      .map((part) => part.table.name);
  }

  async #look(table: string, rows: readonly JsonObject[], key: string): Promise<void> {
    if (this.isAny) return;
    const ids = new Set(
      rows
        .flatMap((row) => own(row, key))
        .map((value) => (isJsonObject(value) ? value.id : value))
        .filter((id) => typeof id === 'string'),
    );
    const isForeign = not(oneOf(column('organization_id'), [this.home]));
    for (const batch of chunks([...ids], LIMITS.records)) {
      this.isAny ||= await this.store.records.exists(
        table,
        and(oneOf(column('id'), batch), isForeign),
      );
    }
  }
}
