import { present } from '@objectsmith/core';
import { isBlank } from '@objectsmith/engine';
import { clockOf, type Clues } from '@objectsmith/metadata-protocol';
import { fieldTraits, own, type Json, type JsonObject } from '@objectsmith/spec';
import { isUnedited } from './is-unedited.js';
import { newsOf, onlyInserts, type SeedRow } from './seed-row.js';
import type { SeedRows } from './seed-rows.js';
import { seedValues } from './seed-values.js';
import type { StoredTable } from './stored-table.js';
import { SEEDED_SYSTEM_OBJECTS } from './system-tables.js';
import { SEED_RECORDS, type Cells, type SeedWrite } from './tables.js';

/** Stores one record of a seed as its mode says, and gives what that did. */
export async function writeSeedRow(
  rows: SeedRows,
  table: StoredTable,
  row: SeedRow,
  clues: Clues,
): Promise<SeedWrite | undefined> {
  const { state, seed, ledger } = row;
  const ledgerBefore = state === 'seeded' ? structuredClone(ledger) : null;
  // A record that is left as it is gets noted too, so that later seeds find it by its key.
  const isLeft = state !== 'new' && onlyInserts(seed);
  const cells = isLeft ? undefined : await writeValues(rows, table, row, clues);
  if (!cells && ledgerBefore) return undefined;
  await rows.context.store.table(SEED_RECORDS).put(ledger);
  return writeOf(row, ledgerBefore, cells ?? [{}, {}]);
}

/** Stores new records in a few statements for all. It gives nothing where each has to be written by itself. */
export async function createSeedRows(
  rows: SeedRows,
  table: StoredTable,
  batch: readonly SeedRow[],
): Promise<SeedWrite[] | undefined> {
  const { store } = rows.context;
  const made = await rows.together(batch, async ({ state, object, organizationId }) => {
    if (state !== 'new' || SEEDED_SYSTEM_OBJECTS.has(object.name)) return undefined;
    const all: JsonObject[] = [];
    for (const row of batch) {
      all.push({ ...(await seedValues(rows, row, newsOf(row, table))), id: row.ledger.recordId });
    }
    return rows.recordsIn(organizationId).createTogether(object.name, all, { readsBack: true });
  });
  if (!made) return undefined;
  const cells = await table.readAll(
    store,
    made.map(({ id }) => id),
  );
  const writes = batch.map((row, at) => {
    note(row, table, row.object.fields.keys(), present(made[at], 'the new record').record);
    return writeOf(row, null, [null, cells.get(row.ledger.recordId) ?? null]);
  });
  await store.table(SEED_RECORDS).insert(batch.map(({ ledger }) => ledger));
  return writes;
}

function writeOf(
  { item, object, ledger, organizationId }: SeedRow,
  ledgerBefore: SeedWrite['ledgerBefore'],
  [cellsBefore, cellsAfter]: [Cells | null, Cells | null],
): SeedWrite {
  return {
    packageId: item.packageId,
    seed: item.name,
    tableId: ledger.tableId,
    recordId: ledger.recordId,
    organizationId: object.tenanted ? organizationId : null,
    cellsBefore,
    cellsAfter,
    ledgerId: ledger.id,
    ledgerBefore,
    ledgerAfter: ledger,
  };
}

async function writeValues(
  rows: SeedRows,
  table: StoredTable,
  row: SeedRow,
  clues: Clues,
): Promise<[Cells | null, Cells | null] | undefined> {
  const { context } = rows;
  const { store, snapshot } = context;
  const { state, seed, item, object, ledger, authored } = row;
  const records = rows.recordsIn(row.organizationId);
  const idOf = (name: string): string => table.idOf(name);
  const current = state === 'new' ? undefined : await records.get(object.name, ledger.recordId);
  const seeded = (fieldId: string): Json => own(ledger.seeded, fieldId)?.stored ?? null;
  const home = clues.in(object.tenanted ? row.organizationId : null);
  const untouched = await clues.settle(store, () =>
    Object.keys(current ? authored : {}).filter((name) => {
      const value = own(current, name) ?? null;
      const field = object.fields.get(name);
      // One mask is like another, so a secret that is there may be a user's.
      if (value !== null && field && fieldTraits(field).isSecret) return false;
      return (
        isUnedited(value, seeded(idOf(name)), field, clockOf(context)) ||
        (value !== null && table.followsFrom(idOf(name), value, seeded, home))
      );
    }),
  );
  const isForeign = (record: JsonObject, name: string): boolean => {
    if (isBlank(own(record, name) ?? null)) return false;
    const last = own(ledger.seeded, idOf(name));
    if (last) {
      const { by = item.name } = last;
      return by !== item.name && !!table.snapshot.registry.served({ type: 'seed', name: by });
    }
    // A default is nobody's value, unless a user may have chosen it.
    const mayBeChosen =
      record.updated_by !== null &&
      snapshot.storage.columnsOf(ledger.tableId).some(({ fieldId }) => fieldId === idOf(name));
    return mayBeChosen || !untouched.includes(name);
  };

  // Only a value that nobody edited is updated.
  const names = newsOf(row, table).filter(
    (name) =>
      !current ||
      (seed.mode === 'update' && !own(ledger.seeded, idOf(name))) ||
      untouched.includes(name),
  );
  if (current && names.length === 0) return undefined;

  const target = { object: object.name, id: ledger.recordId };
  const before = current ? await table.read(store, target.id) : null;
  for (const name of names) {
    const cell = before?.[idOf(name)];
    if (current && cell && isForeign(current, name)) cell.isForeign = true;
  }
  const values = await seedValues(rows, row, names);
  const { record } = current
    ? await records.update(target, values)
    : await records.create(object.name, { ...values, id: target.id });
  note(row, table, current ? names : object.fields.keys(), record);
  return table.difference(before, await table.read(store, target.id));
}

/** A new record's defaults are noted too: a later version may set what nobody has touched. */
function note(
  { ledger, authored, item }: SeedRow,
  table: StoredTable,
  names: Iterable<string>,
  record: JsonObject,
): void {
  for (const name of names) {
    ledger.seeded[table.idOf(name)] = {
      authored: own(authored, name) ?? null,
      stored: own(record, name) ?? null,
      by: item.name,
    };
  }
}
