import { COMMITS } from '@objectsmith/driver-sql';
import {
  checkRegistry,
  itemRow,
  keyOf,
  sameRow,
  slotOf,
  type ItemChange,
  type Registry,
} from '@objectsmith/registry';
import { issueAt } from '@objectsmith/spec';
import type { Outsiders } from '../admit/outsiders.js';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { keptBy } from '../kept-by.js';
import { mapsSince } from '../storage/earlier-maps.js';
import type { Fitted } from './give-way.js';
import { withLostParts } from './with-lost-parts.js';

/** Under this name a commit keeps the id of the one in which tenants' objects and extensions gave way to it. */
export const GAVE_WAY = 'metadata.gaveWay';

/** For an undo: gives tenants back what they lost. Their later edits stay, and an item that no longer fits holds up nothing. */
export async function bringBack(
  context: ChangeContext,
  changeSet: ChangeSet,
  next: Registry,
  outsiders: Outsiders,
): Promise<Fitted> {
  const [returning, left] = [new Map<string, ItemChange>(), new Map<string, ItemChange>()];
  for (const id of new Set(keptBy(changeSet, GAVE_WAY) as string[])) {
    for (const lost of (await lostIn(context, id)).filter(outsiders.givesWay)) {
      const [slot, row] = [slotOf(lost), lost.before];
      const now = returning.get(slot)?.after ?? next.row(lost, lost.layer);
      const value = row && withLostParts(now?.body, row.body, lost.after?.body);
      if (!row || !value) left.set(keyOf(lost), lost);
      else {
        const before = context.snapshot.registry.row(lost, lost.layer);
        const after = itemRow(lost, (now ?? row).packageId, value);
        if (!sameRow(now, after)) returning.set(slot, { ...lost, before, after });
      }
    }
  }
  // One may rest on another.
  for (let unfit; (unfit = unfitAmong(context, next, [...returning.values()])).length > 0;) {
    for (const change of unfit) {
      returning.delete(slotOf(change));
      left.set(keyOf(change), change);
    }
  }
  const message =
    "This is a tenant's, and no longer fits what it lost, so it stays as it is. A field that is declared again has its values.";
  return {
    items: [...returning.values()],
    warnings: [...left.values()].map((item) => issueAt(item, [], 'not_brought_back', message)),
  };
}

/** What gave way in a commit, under today's names: a tenant may have renamed its object since. */
async function lostIn(context: ChangeContext, id: string): Promise<ItemChange[]> {
  const commit = await context.store
    .table(COMMITS)
    .first({ id }, { only: ['changes', 'revision'] });
  if (!commit) return [];
  const stood = (await mapsSince(context, commit.revision))(commit.revision);
  return commit.changes.items.map((lost) => {
    const was = lost.type === 'object' ? stood.tableOf(lost.name) : undefined;
    const table = was && context.snapshot.storage.tables.get(was.id);
    return table && !table.retired ? { ...lost, name: table.object } : lost;
  });
}

function unfitAmong(
  { services }: ChangeContext,
  next: Registry,
  changes: readonly ItemChange[],
): ItemChange[] {
  const registry = next.with(changes);
  return changes.filter(({ after }) => {
    if (!after) return false;
    if (after.packageId !== null && !next.packages.has(after.packageId)) return true;
    const touched = {
      items: [after],
      packageIds: [],
      malformed: new Set<string>(),
      isWalled: true,
    };
    return checkRegistry(services.rules, next, registry, [after], touched).problems.length > 0;
  });
}
