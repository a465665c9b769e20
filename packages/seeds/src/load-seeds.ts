import { remember } from '@objectsmith/core';
import {
  Clues,
  invalidMetadata,
  type CommitContext,
  type Proposal,
} from '@objectsmith/metadata-protocol';
import { definitionOf, type ItemRow } from '@objectsmith/registry';
import { byName, isLoaded, type Issue } from '@objectsmith/spec';
import { inLoadOrder } from './in-load-order.js';
import { SeedRows, type SeedRow } from './seed-rows.js';
import { needsDeleted } from './seed-values.js';
import { allEnabled } from './seed-writer.js';
import { StoredTable } from './stored-table.js';
import type { SeedWrite } from './tables.js';
import { writeSeedRow } from './write-seed-row.js';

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

/** Loads a change's seeds in its transaction, and gives what that wrote. Any fault refuses the change. */
export async function loadSeeds(
  context: CommitContext,
  proposal: Proposal,
): Promise<{ writes: SeedWrite[]; warnings: Issue[] }> {
  const seeds = seedsOf(proposal);
  if (seeds.length === 0) return { writes: [], warnings: [] };
  const next = allEnabled(proposal.next);

  const rows = new SeedRows(context, next);
  for (const item of seeds) await rows.add(item);
  // A key may hold a lookup, so those without one are found first.
  const keyedByLookup = ({ seed, object }: SeedRow): number =>
    Number([seed.externalId ?? []].flat().some((name) => object.fields.get(name)?.reference));
  for (const row of rows.all.toSorted((a, b) => keyedByLookup(a) - keyedByLookup(b))) {
    await rows.attempt(row, () => rows.locate(row));
  }
  await skipOrphans(rows);

  const writes: SeedWrite[] = [];
  const tables = new Map<string, StoredTable>();
  const clues = new Clues({ engine: context.services.engine, snapshot: next });
  for (const row of inLoadOrder(rows.all)) {
    await rows.attempt(row, async () => {
      const { tableId } = row.ledger;
      const table = remember(tables, tableId, () => new StoredTable(next, tableId));
      const write = await writeSeedRow(context, rows, table, row, clues);
      if (write) writes.push(write);
    });
  }
  if (rows.problems.length > 0) throw invalidMetadata(rows.problems);
  return { writes, warnings: rows.warnings };
}

/** A deleted record stays deleted, and so do new records that cannot exist without it. */
async function skipOrphans(rows: SeedRows): Promise<void> {
  for (let again = true; again;) {
    again = false;
    for (const row of rows.all) {
      await rows.attempt(row, async () => {
        if (row.state === 'new' && (await needsDeleted(rows, row))) {
          [row.state, again] = ['gone', true];
        }
      });
    }
  }
}
