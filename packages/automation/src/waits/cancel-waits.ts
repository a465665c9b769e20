import type { Foundation } from '@objectsmith/feature';
import type { CancelScene, NodeSupplier } from '../run/node-supplier.js';
import { WAITS } from '../tables.js';

/** What it takes to stop runs, and to wake them. It is there before the engine is. */
export type RunKeepers = Foundation & { suppliers: readonly NodeSupplier[] };

/** Ends the waits that have no answer, of some runs or by their ids, and tells the suppliers. Their runs have to be locked. */
export async function cancelWaits(
  keepers: RunKeepers,
  scene: CancelScene,
  which: { runId: readonly string[] } | { id: readonly string[] },
): Promise<void> {
  const [table, where] = [scene.transaction.table(WAITS), { ...which, answeredAt: null }];
  const waits = await table.find(where, { only: ['id', 'runId', 'organizationId', 'nodeType'] });
  if (waits.length === 0) return;
  await table.delete(where);
  for (const supplier of keepers.suppliers) await supplier.cancelled(scene, waits, keepers);
}
