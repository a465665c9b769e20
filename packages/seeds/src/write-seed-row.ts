import { isBlank } from '@objectsmith/engine';
import { clockOf, type ChangeContext, type Clues } from '@objectsmith/metadata-protocol';
import { fieldTraits, own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';
import { isWorkedOut } from './is-worked-out.js';
import { isUnedited } from './is-unedited.js';
import type { SeedRow, SeedRows } from './seed-rows.js';
import { seedValues } from './seed-values.js';
import type { StoredTable } from './stored-table.js';
import { SEED_RECORDS, type Cells, type SeedWrite } from './tables.js';

/** Stores one record of a seed as its mode says, and gives what that did. */
export async function writeSeedRow(
  context: ChangeContext,
  rows: SeedRows,
  table: StoredTable,
  row: SeedRow,
  clues: Clues,
): Promise<SeedWrite | undefined> {
  const { state, seed, item, object, ledger } = row;
  if (state === 'gone') return undefined;
  const ledgerBefore = state === 'seeded' ? structuredClone(ledger) : null;
  // A record that is left as it is gets noted too, so that later seeds find it by its key.
  const isLeft = state !== 'new' && (seed.mode === 'insert' || seed.mode === 'ignore');
  const cells = isLeft ? undefined : await writeValues(context, rows, table, row, clues);
  if (!cells && ledgerBefore) return undefined;
  await context.store.table(SEED_RECORDS).put(ledger);
  const [cellsBefore, cellsAfter] = cells ?? [{}, {}];
  return {
    packageId: item.packageId,
    seed: item.name,
    tableId: ledger.tableId,
    recordId: ledger.recordId,
    organizationId: object.tenanted ? row.organizationId : null,
    cellsBefore,
    cellsAfter,
    ledgerId: ledger.id,
    ledgerBefore,
    ledgerAfter: ledger,
  };
}

async function writeValues(
  context: ChangeContext,
  rows: SeedRows,
  table: StoredTable,
  row: SeedRow,
  clues: Clues,
): Promise<[Cells | null, Cells | null] | undefined> {
  const { store, snapshot } = context;
  const { state, seed, item, object, ledger, authored } = row;
  const records = rows.recordsIn(row.organizationId);
  const columns = [...table.latest.values()];
  const idOf = (name: string): string =>
    columns.find(({ field, retired }) => field === name && !retired)?.fieldId ?? name;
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

  const names = Object.keys(authored).filter((name) => {
    if (name === 'id' || isWorkedOut(object.fields.get(name))) return false;
    if (!current) return true;
    const last = own(ledger.seeded, idOf(name));
    if (last && sameJson(last.authored, authored[name])) return false;
    // Only a value that nobody edited is updated.
    return (!last && seed.mode === 'update') || untouched.includes(name);
  });
  if (current && names.length === 0) return undefined;

  const target = { object: object.name, id: ledger.recordId };
  const before = current ? await table.read(store, target.id) : null;
  for (const name of names) {
    const cell = before?.[idOf(name)];
    if (current && cell && isForeign(current, name)) cell.isForeign = true;
  }
  const timeZone = context.services.engine.zoneOf(row.organizationId);
  const values = await seedValues(rows, row, names, { now: new Date(context.now), timeZone });
  const { record } = current
    ? await records.update(target, values)
    : await records.create(object.name, { ...values, id: target.id });
  // A new record's defaults are noted too: a later version may set what nobody has touched.
  for (const name of current ? names : object.fields.keys()) {
    ledger.seeded[idOf(name)] = {
      authored: own(authored, name) ?? null,
      stored: own(record, name) ?? null,
      by: item.name,
    };
  }
  return table.difference(before, await table.read(store, target.id));
}
