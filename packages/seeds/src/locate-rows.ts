import { LIMITS, own, seedKeyFields, type JsonObject } from '@objectsmith/spec';
import { batchesOf, type Batch } from './batches-of.js';
import type { SeedRow } from './seed-row.js';
import type { SeedRows } from './seed-rows.js';
import { needsDeleted } from './seed-values.js';
import type { StoredTables } from './stored-table.js';
import { byEitherId } from './system-tables.js';
import { SEED_WRITES } from './tables.js';

/** The keys that one filter asks for. */
const SOUGHT = 50;

/** Finds out which records exist already, and which have been deleted. */
export async function locateRows(rows: SeedRows, tables: StoredTables): Promise<void> {
  const seeded = rows.all.filter(({ state }) => state === 'seeded');
  for (const batch of batchesOf(seeded, LIMITS.records)) await noteDeleted(rows, tables, batch);
  // A key may hold a lookup, so those without one are found first.
  const keyedByLookup = ({ seed, object }: SeedRow): number =>
    Number(seedKeyFields(seed).some((name) => object.fields.get(name)?.reference));
  const fresh = rows.all
    .filter(({ state }) => state === 'new')
    .sort((a, b) => keyedByLookup(a) - keyedByLookup(b));
  for (const batch of batchesOf(fresh, SOUGHT)) await locateNew(rows, batch);
  await skipOrphans(rows);
}

async function noteDeleted(rows: SeedRows, tables: StoredTables, batch: Batch): Promise<void> {
  const [first] = batch;
  const ids = batch.map(({ ledger }) => ledger.recordId);
  const home = first.object.tenanted ? first.organizationId : undefined;
  const there = await tables.of(first).existing(rows.context.store, ids, home);
  for (const row of batch) if (!there.has(row.ledger.recordId)) row.state = 'gone';
}

/** Mostly none of them is there, which one statement shows. */
async function locateNew(rows: SeedRows, batch: Batch): Promise<void> {
  const areAbsent = await rows.together(batch, async ({ object, organizationId }) => {
    const $or: JsonObject[] = [];
    for (const row of batch) $or.push(await keyFilter(rows, row));
    return !(await rows.find(object.name, organizationId, { $or }));
  });
  const earlier = await rows.context.store
    .table(SEED_WRITES)
    .find({ ledgerId: batch.map(({ ledger }) => ledger.id) }, { only: ['ledgerId'] });
  for (const row of batch) {
    const { object, organizationId, seed, ledger } = row;
    await rows.attempt(row, async () => {
      const existing = areAbsent
        ? undefined
        : await rows.find(object.name, organizationId, await keyFilter(rows, row));
      if (existing) [row.state, ledger.recordId] = ['found', existing.id];
      else if (seed.mode === 'update') row.state = 'gone';
      else {
        const wasThere = earlier.some(({ ledgerId }) => ledgerId === ledger.id);
        if (wasThere && row.authored.id !== ledger.recordId) await reuseId(rows, row);
        rows.promisedIds.add(ledger.recordId);
      }
    });
  }
}

async function keyFilter(rows: SeedRows, row: SeedRow): Promise<JsonObject> {
  const { object, organizationId, seed, authored } = row;
  const where: JsonObject = {};
  for (const field of seedKeyFields(seed)) {
    const [value, reference] = [own(authored, field) ?? null, object.fields.get(field)?.reference];
    const target =
      reference === undefined ? undefined : await rows.target(reference, organizationId, value);
    where[field] = typeof target === 'object' ? target.id : value;
  }
  return byEitherId(object, where);
}

/** A record that an undo took away returns under its old id, so that undoing that undo does not make it twice. */
async function reuseId(rows: SeedRows, { ledger, object, organizationId }: SeedRow): Promise<void> {
  const last = await rows.context.store
    .table(SEED_WRITES)
    .first({ ledgerId: ledger.id }, { orderBy: ['seq'], descending: true });
  if (!last || last.cellsAfter) return;
  const isTaken = await rows.find(object.name, organizationId, { id: last.recordId });
  if (!isTaken) ledger.recordId = last.recordId;
}

/** A deleted record stays deleted, and so do new records that cannot exist without it. */
async function skipOrphans(rows: SeedRows): Promise<void> {
  for (let again = true; again;) {
    again = false;
    for (const row of rows.all.filter(({ state }) => state === 'new')) {
      await rows.attempt(row, async () => {
        if (await needsDeleted(rows, row)) [row.state, again] = ['gone', true];
      });
    }
  }
}
