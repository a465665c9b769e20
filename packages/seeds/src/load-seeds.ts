import { convertValue, Fault, type Snapshot } from '@objectsmith/engine';
import {
  fillOf,
  invalidMetadata,
  type ChangeContext,
  type CommitContext,
  type Proposal,
} from '@objectsmith/metadata-protocol';
import { definitionOf, type ItemRow, type ResolvedField } from '@objectsmith/registry';
import { byName, isLoaded, own, sameJson, type Json } from '@objectsmith/spec';
import { SeedRows, type SeedRow } from './seed-rows.js';
import { needsDeleted, seedValues } from './seed-values.js';
import { SEED_RECORDS } from './tables.js';

/**
 * The seeds that a change brings or alters; of a shipped package that changes, all, since they may have
 * been left out before. An undo loads none: it brings the records themselves back.
 */
export function seedsOf({ changeSet, items, packages, next }: Proposal): ItemRow[] {
  if (changeSet.withSampleData === false || changeSet.origin.kind === 'undo') return [];
  const shipped = new Set(
    changeSet.origin.kind === 'shipment'
      ? [...packages.map(({ id }) => id), ...items.map(({ after }) => after?.packageId)]
      : [],
  );
  return (changeSet.items ?? [])
    .filter(
      ({ before, after }) => after && (after.hash !== before?.hash || shipped.has(after.packageId)),
    )
    .flatMap((change) => {
      const row = next.registry.served(change);
      const seed = definitionOf(row, 'seed');
      return row && seed && isLoaded(seed) ? [row] : [];
    })
    .sort(byName);
}

/** Loads a change's seeds in its transaction, and says how many records that wrote. Any fault refuses the change. */
export async function loadSeeds(context: CommitContext, proposal: Proposal): Promise<number> {
  // Seeds fill a disabled package's objects too.
  const { registry } = proposal.next;
  const disabled = [...registry.packages].flatMap(([id, record]) =>
    record.enabled ? [] : [{ id, after: { ...record, enabled: true } }],
  );
  const seeds = seedsOf(proposal);
  if (seeds.length === 0) return 0;
  const next = { ...proposal.next, registry: registry.with([], disabled) };

  const rows = new SeedRows(context, next);
  for (const item of seeds) await rows.add(item);
  // A key may hold a lookup, so those without one are found first.
  const keyedByLookup = ({ seed, object }: SeedRow): number =>
    Number([seed.externalId ?? []].flat().some((name) => object.fields.get(name)?.reference));
  for (const row of rows.all.toSorted((a, b) => keyedByLookup(a) - keyedByLookup(b))) {
    await rows.attempt(row, () => rows.locate(row));
  }
  await skipOrphans(rows);

  let written = 0;
  for (const row of rows.all) {
    await rows.attempt(row, async () => {
      if (await writeRow(context, next, rows, row)) written++;
    });
  }
  if (rows.problems.length > 0) throw invalidMetadata(rows.problems);
  return written;
}

/** A deleted record stays deleted, and so do new records that cannot exist without it. */
async function skipOrphans(rows: SeedRows): Promise<void> {
  for (let again = true; again;) {
    again = false;
    for (const row of rows.all) {
      await rows.attempt(row, async () => {
        if (row.state === 'new' && rows.problems.length === 0 && (await needsDeleted(rows, row))) {
          [row.state, again] = ['gone', true];
        }
      });
    }
  }
}

/** A conversion, or the default that a required field gave to existing rows, is nobody's edit. */
function isUnedited(
  value: Json,
  seeded: Json,
  field: ResolvedField | undefined,
  now: string,
): boolean {
  if (!field || sameJson(value, seeded)) return sameJson(value, seeded);
  const migrated =
    seeded === null ? fillOf(field, new Date(now)) : convertValue(seeded, { type: 'json' }, field);
  return migrated !== null && !(migrated instanceof Fault) && sameJson(value, migrated);
}

async function writeRow(
  { store, now }: ChangeContext,
  next: Snapshot,
  rows: SeedRows,
  row: SeedRow,
): Promise<boolean> {
  const { state, seed, object, ledger, authored } = row;
  if (state === 'gone') return false;
  if (state !== 'new' && (seed.mode === 'insert' || seed.mode === 'ignore')) {
    // It is left as it is, and noted, so that later seeds find it by its key.
    await store.table(SEED_RECORDS).put(ledger);
    return false;
  }
  const records = rows.recordsIn(row.organizationId);
  const columns = next.storage.columnsOf(ledger.tableId);
  const idOf = (name: string): string =>
    columns.find(({ field, retired }) => field === name && !retired)?.fieldId ?? name;

  const current = state === 'new' ? undefined : await records.get(object.name, ledger.recordId);
  const names = Object.keys(authored).filter((name) => {
    if (name === 'id' || !current) return name !== 'id';
    const last = own(ledger.seeded, idOf(name));
    if (last && sameJson(last.authored, authored[name])) return false;
    // Only a value that nobody edited is updated.
    return (
      (!last && seed.mode === 'update') ||
      isUnedited(own(current, name) ?? null, last?.stored ?? null, object.fields.get(name), now)
    );
  });
  if (current && names.length === 0 && state === 'seeded') return false;

  const values = await seedValues(rows, row, names, new Date(now));
  const target = { object: object.name, id: ledger.recordId };
  const { record } = current
    ? await records.update(target, values)
    : await records.create(object.name, { ...values, id: target.id });
  // A new record's defaults are noted too: a later version may set what nobody has touched.
  for (const name of current ? names : object.fields.keys()) {
    ledger.seeded[idOf(name)] = {
      authored: own(authored, name) ?? null,
      stored: own(record, name) ?? null,
    };
  }
  await store.table(SEED_RECORDS).put(ledger);
  return !current || names.length > 0;
}
