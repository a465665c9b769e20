import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { keyOf, type ItemRow } from '@objectsmith/registry';
import { own, sameJson } from '@objectsmith/spec';
import type { Run } from '../change-set.js';
import { invalidMetadata } from '../write-path/plan.js';
import type { Proposal } from '../write-path/propose.js';
import { SeedRows, type SeedRow } from './seed-rows.js';
import { needsDeleted, seedValues } from './seed-values.js';

/** The seeds that a change brings or alters. An undo loads none: it brings the records themselves back. */
export function seedsOf({ changeSet, items }: Proposal): ItemRow[] {
  if (changeSet.skipSeeds === true || changeSet.undoes) return [];
  const own = new Set((changeSet.items ?? []).map(keyOf));
  return items
    .flatMap(({ before, after }) =>
      after?.type === 'seed' && after.hash !== before?.hash && own.has(keyOf(after)) ? [after] : [],
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Loads a change's seeds in its transaction, and says how many records that wrote. Any fault refuses the change. */
export async function loadSeeds(
  run: Run & { session: Transaction },
  proposal: Proposal,
): Promise<number> {
  // Seeds fill a disabled package's objects too.
  const { registry } = proposal.next;
  const disabled = [...registry.packages].flatMap(([id, record]) =>
    record.enabled ? [] : [{ id, after: { ...record, enabled: true } }],
  );
  const seeds = seedsOf(proposal);
  if (seeds.length === 0) return 0;
  const next = { ...proposal.next, registry: registry.with([], disabled) };

  const rows = new SeedRows(run, next);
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
      if (await writeRow(run, next, rows, row)) written++;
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

async function writeRow(
  { session, now }: Run,
  next: Snapshot,
  rows: SeedRows,
  row: SeedRow,
): Promise<boolean> {
  const { state, seed, object, ledger, authored } = row;
  if (state === 'gone' || (state !== 'new' && (seed.mode === 'insert' || seed.mode === 'ignore'))) {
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
    return (!last && seed.mode === 'update') || sameJson(own(current, name), last?.stored ?? null);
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
  await session.table('seedRecord').put(ledger);
  return !current || names.length > 0;
}
