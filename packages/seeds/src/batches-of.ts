import type { SeedRow } from './seed-row.js';

/** Records of one seed and one organization. */
export type Batch = [SeedRow, ...SeedRow[]];

/** Records in their order, cut wherever their seed, organization or state changes, and at a size. */
export function batchesOf(rows: readonly SeedRow[], size: number): Batch[] {
  const batches: Batch[] = [];
  for (const row of rows) {
    const batch = batches.at(-1);
    const isAlike =
      batch?.[0].item === row.item &&
      batch[0].organizationId === row.organizationId &&
      batch[0].state === row.state;
    if (isAlike && batch.length < size) batch.push(row);
    else batches.push([row]);
  }
  return batches;
}
