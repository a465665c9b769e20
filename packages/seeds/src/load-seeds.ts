import type { Snapshot } from '@objectsmith/engine';
import {
  Clues,
  invalidMetadata,
  type CommitContext,
  type Proposal,
} from '@objectsmith/metadata-protocol';
import { definitionOf, type ItemRow } from '@objectsmith/registry';
import { byName, isLoaded, type Issue } from '@objectsmith/spec';
import { batchesOf } from './batches-of.js';
import { inLoadOrder } from './in-load-order.js';
import { locateRows } from './locate-rows.js';
import { readSeeds } from './read-seeds.js';
import { isSettled } from './seed-row.js';
import { SeedRows } from './seed-rows.js';
import { allEnabled } from './seed-writer.js';
import { StoredTables } from './stored-table.js';
import type { SeedWrite } from './tables.js';
import { createSeedRows, writeSeedRow } from './write-seed-row.js';

/** The new records that are stored together. */
const BATCH = 500;

/**
 * The seeds that a change brings or alters; of a shipped package that changes, all, since they may have
 * been left out before. An undo loads none: it takes back what they wrote.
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

/** Loads seeds in a change's transaction, and gives what that wrote. Any fault refuses the change. */
export async function loadSeeds(
  context: CommitContext,
  snapshot: Snapshot,
  seeds: readonly ItemRow[],
): Promise<{ writes: SeedWrite[]; warnings: Issue[] }> {
  if (seeds.length === 0) return { writes: [], warnings: [] };
  const next = allEnabled(snapshot);
  const read = await readSeeds(context, next, seeds);
  const [rows, tables] = [new SeedRows(context, next, read), new StoredTables(next)];
  await locateRows(rows, tables);

  const writes: SeedWrite[] = [];
  const clues = new Clues({ engine: context.services.engine, snapshot: next });
  const due = inLoadOrder(rows.all).filter(
    (row) => row.state !== 'gone' && !isSettled(row, tables.of(row)),
  );
  for (const batch of batchesOf(due, BATCH)) {
    const table = tables.of(batch[0]);
    const created = await createSeedRows(rows, table, batch);
    writes.push(...(created ?? []));
    for (const row of created ? [] : batch) {
      await rows.attempt(row, async () => {
        const write = await writeSeedRow(rows, table, row, clues);
        if (write) writes.push(write);
      });
    }
  }
  if (rows.problems.length > 0) throw invalidMetadata(rows.problems);
  return { writes, warnings: read.warnings };
}
