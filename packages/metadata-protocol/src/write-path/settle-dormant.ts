import { isWalled } from '@objectsmith/core';
import { checkRegistry, keyOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { adaptItem, issueAt, sameJson, wasInert, type Issue } from '@objectsmith/spec';
import intersects from 'semver/ranges/intersects.js';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { keptBy } from '../kept-by.js';
import { traitsOf } from '../origin.js';

/** Under this name a commit keeps the keys of the items that were dormant before it, and not after. */
export const WOKEN = 'metadata.woken';

/**
 * Says which items are dormant after a change. One wakes when someone changes it, enables its package, or ships what it
 * lacked. Whoever installs or enables a package cannot mend it, so an item that would begin with a fault stays off instead.
 */
export function settleDormant(
  context: ChangeContext,
  changeSet: ChangeSet,
  after: Registry,
): { registry: Registry; warnings: Issue[] } {
  const [before, { rules }] = [context.snapshot.registry, context.services];
  const { origin, items = [], packages = [] } = changeSet;
  const { ships } = traitsOf(origin);
  const returning = new Set(keptBy(changeSet, WOKEN).flat());
  if (!ships && before.dormant.size + returning.size === 0) {
    return { registry: after, warnings: [] };
  }
  const asked = new Set(items.filter((item) => item.before?.hash !== item.after?.hash).map(keyOf));

  /** `tried`: it is on unless it has a fault. `on`: a fault of its own refuses the change. */
  function stateOf(row: ItemRow): 'on' | 'off' | 'tried' {
    const [was, isAsked, { packageId }] = [before.served(row), asked.has(keyOf(row)), row];
    const written = ships && wasInert(row) && !isOwnCode(changeSet, packageId) ? 'tried' : 'on';
    if (!was || !before.isDormant(row)) {
      if (isAsked && returning.has(keyOf(row))) return 'off';
      return isAsked && (!was || rules.isIdle(was)) ? written : 'on';
    }
    if (origin.kind === 'undo' || origin.kind === 'upkeep') return 'off';
    // A newer runtime may spell the same source differently. That is nobody's change.
    if (isAsked && !sameJson(adaptItem(was.type, was.body).body, row.body)) return written;
    if (!before.isEnabled(packageId) && after.isEnabled(packageId)) return 'tried';
    const isReleased = ships && !isAsked && packages.some(({ id }) => id === packageId);
    return isReleased && faultOf(context, was, before.withDormant(new Set())) ? 'tried' : 'off';
  }

  const states = after.list().map((row) => ({ row, state: stateOf(row) }));
  const dormant = new Set(states.flatMap(({ row, state }) => (state === 'off' ? keyOf(row) : [])));
  const trial = after.withDormant(new Set(dormant));
  const warnings = states.flatMap(({ row, state }) => {
    const fault = state === 'tried' && faultOf(context, row, trial);
    if (!fault) return [];
    dormant.add(keyOf(row));
    return issueAt(row, [], 'stays_off', `This ${row.type} stays off. ${fault.message}`);
  });
  return { registry: warnings.length === 0 ? trial : after.withDormant(dormant), warnings };
}

/** Whoever runs a config can mend its packages, except those that were compiled for protocol 17. */
function isOwnCode({ origin, packages = [] }: ChangeSet, packageId: string | null): boolean {
  if (origin.kind !== 'shipment' || origin.source !== 'code') return false;
  const range = packages.find(({ id }) => id === packageId)?.after?.manifest.engines?.protocol;
  return range === undefined || !intersects(range, '17.x');
}

function faultOf(
  { snapshot, services: { rules, environment } }: ChangeContext,
  row: ItemRow,
  registry: Registry,
): Issue | undefined {
  return checkRegistry(rules, snapshot.registry, registry, [row], {
    items: [row],
    packageIds: [],
    malformed: new Set(),
    isWalled: isWalled(environment.tenancy.posture),
  }).problems[0];
}
