import type { ChangeContext, Proposal } from '@objectsmith/metadata-protocol';
import { definitionOf, slotOf, type ItemRow } from '@objectsmith/registry';
import { seedsOf } from './load-seeds.js';
import { readSeeds } from './read-seeds.js';
import { isSettled } from './seed-row.js';
import { StoredTables } from './stored-table.js';
import { seededObject, withSystemTables } from './system-tables.js';

/**
 * The names of a change's seeds that need no loading: they have not changed, and the ledger has all that they say.
 * Only a new revision changes that, so it is found out once, before the lock.
 */
export async function settledSeeds(context: ChangeContext, proposal: Proposal): Promise<string[]> {
  const { registry, revision } = context.snapshot;
  const seeds = seedsOf(proposal);
  const unchanged = seeds.filter((row) => registry.served(row)?.hash === row.hash);
  if (unchanged.length === 0) return [];
  const changes = proposal.items.map((change) => [slotOf(change), change.after?.hash]);
  return context.once(`settled seeds ${revision} ${changes.join()}`, async () => {
    const next = withSystemTables(context, proposal.next);
    const { rows, problems, warnings } = await readSeeds(context, next, unchanged);
    const tables = new StoredTables(next);
    const open = new Set([
      ...seeds.filter((row) => !unchanged.includes(row)).map(({ name }) => name),
      ...[...problems, ...warnings].map(({ name }) => name),
      ...[...rows.values()].flatMap((row) => (isSettled(row, tables.of(row)) ? [] : row.item.name)),
    ]);
    // The others may name a seed's records, or repeat their keys.
    const needed = new Set(
      seeds
        .filter(({ name }) => open.has(name))
        .flatMap((row) => seededObject(next.registry, objectOf(row)) ?? [])
        .flatMap(({ name, fields }) => [
          name,
          ...[...fields.values()].map((each) => each.reference),
        ]),
    );
    return unchanged
      .filter((row) => !open.has(row.name) && !needed.has(objectOf(row)))
      .map(({ name }) => name);
  });
}

function objectOf(row: ItemRow): string {
  return definitionOf(row, 'seed')?.object ?? '';
}
