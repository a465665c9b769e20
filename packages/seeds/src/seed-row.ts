import { present } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { ItemRow, ResolvedObject } from '@objectsmith/registry';
import { own, sameJson, type Json, type JsonObject, type SeedDefinition } from '@objectsmith/spec';
import { isWorkedOut } from './is-worked-out.js';
import { ledgerIdOf } from './ledger-id.js';
import type { StoredTable } from './stored-table.js';
import type { SeedRecordRow } from './tables.js';

/** One record of a seed, and where it stands in the database. */
export interface SeedRow {
  item: ItemRow;
  at: number;
  seed: SeedDefinition;
  object: ResolvedObject;
  authored: JsonObject;
  organizationId: string;
  ledger: SeedRecordRow;
  /** `found` was there without this seed; `gone` was deleted, or is not wanted, and stays away. */
  state: 'new' | 'seeded' | 'found' | 'gone';
}

/** Where the ledger has the record with a key. */
export function ledgerPlaceOf(
  { storage }: Snapshot,
  object: ResolvedObject,
  organizationId: string,
  key: readonly Json[],
): Pick<SeedRecordRow, 'id' | 'tableId'> {
  const tableId = present(storage.tableOf(object.name), 'a table').id;
  return { id: ledgerIdOf(tableId, object.tenanted && organizationId, key), tableId };
}

/** Whether a seed leaves the records that exist as they are. */
export function onlyInserts({ mode }: SeedDefinition): boolean {
  return mode === 'insert' || mode === 'ignore';
}

/** The fields for which a record gives other values than it did when it was last loaded. */
export function newsOf({ authored, object, ledger }: SeedRow, table: StoredTable): string[] {
  return Object.keys(authored).filter((name) => {
    if (name === 'id' || isWorkedOut(object.fields.get(name))) return false;
    const last = own(ledger.seeded, table.idOf(name));
    return !last || !sameJson(last.authored, authored[name]);
  });
}

/** Whether the ledger alone shows that there is nothing to write. */
export function isSettled(row: SeedRow, table: StoredTable): boolean {
  return row.state === 'seeded' && (onlyInserts(row.seed) || newsOf(row, table).length === 0);
}
