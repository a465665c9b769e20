import {
  diff,
  keyOf,
  sameRow,
  type ItemChange,
  type ItemRow,
  type PackageChange,
  type Registry,
} from '@objectsmith/registry';
import {
  byKey,
  type ItemAction,
  type ItemKey,
  type JsonObject,
  type Plan,
} from '@objectsmith/spec';

/** What a change does to one item. */
export interface ItemOutcome extends ItemKey {
  action: ItemAction;
  before: ItemRow | undefined;
  after: ItemRow | undefined;
}

/** Whether something is created, updated or deleted. */
export function actionOf({ before, after }: { before?: unknown; after?: unknown }): ItemAction {
  if (before === undefined) return 'create';
  return after === undefined ? 'delete' : 'update';
}

/** One outcome an item: the change to what is served or, beneath an overlay, to what is shipped. */
export function itemOutcomes(
  before: Registry,
  after: Registry,
  changes: readonly ItemChange[],
): ItemOutcome[] {
  const outcomes = changes.map((change): [string, ItemOutcome] => {
    const served = { before: before.served(change), after: after.served(change) };
    const sides = sameRow(served.before, served.after)
      ? { before: change.before, after: change.after }
      : served;
    return [
      keyOf(change),
      { type: change.type, name: change.name, action: actionOf(sides), ...sides },
    ];
  });
  return [...new Map(outcomes)].sort(byKey).map(([, outcome]) => outcome);
}

/** The `items` of a plan. A change to a package alone is shown as an item of the type `package`. */
export function planItems(
  outcomes: readonly ItemOutcome[],
  packages: readonly PackageChange[],
): Plan['items'] {
  if (outcomes.length > 0) {
    return outcomes.map(({ type, name, action, before, after }) => {
      const moved = before && after ? diff(before.packageId, after.packageId, ['_packageId']) : [];
      return {
        type,
        name,
        action,
        changes: [...diff(before?.body ?? {}, after?.body ?? {}), ...moved],
      };
    });
  }
  return packages.filter(needsCommit).map((change) => ({
    type: 'package',
    name: change.id,
    action: actionOf(change),
    changes: diff(stateOf(change.before), stateOf(change.after)),
  }));
}

/** Creating an empty authored package, or marking one as published, changes nothing that is served. */
export function needsCommit({ before, after }: PackageChange): boolean {
  if (!before) return after?.source !== 'authored';
  return diff(stateOf(before), stateOf(after)).length > 0;
}

function stateOf(record: PackageChange['after']): JsonObject {
  return record ? { ...record.manifest, enabled: record.enabled } : {};
}
