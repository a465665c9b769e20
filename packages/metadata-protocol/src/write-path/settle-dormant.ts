import { isWalled } from '@objectsmith/core';
import { checkRegistry, keyOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { adaptItem, issueAt, sameJson, wasInert, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { traitsOf } from '../origin.js';
import { keptBy } from '../participant.js';

/** Under this name a commit keeps the keys of the items that were dormant before it, and not after. */
export const WOKEN = 'metadata.woken';

/**
 * Says which items are dormant after a change. One wakes when someone changes it or enables its package. Whoever
 * installs or enables a package cannot mend it, so an item that would begin to run with a fault stays off instead.
 */
export function settleDormant(
  { snapshot: { registry: before }, services: { rules, environment } }: ChangeContext,
  changeSet: ChangeSet,
  after: Registry,
): { registry: Registry; warnings: Issue[] } {
  const { origin, items = [] } = changeSet;
  const { ships } = traitsOf(origin);
  const returning = new Set(keptBy(changeSet, WOKEN).flat());
  if (!ships && before.dormant.size + returning.size === 0) {
    return { registry: after, warnings: [] };
  }
  const asked = new Set(items.filter((item) => item.before?.hash !== item.after?.hash).map(keyOf));
  const mayWake = origin.kind !== 'undo' && origin.kind !== 'upkeep';
  const dormant = new Set<string>();
  const onTrial: ItemRow[] = [];
  for (const row of after.list()) {
    const [key, was] = [keyOf(row), before.served(row)];
    const sleeps = before.isDormant(row);
    const isEdited = mayWake && asked.has(key) && !saysTheSame(was, row);
    const isEnabled = mayWake && !before.isEnabled(row.packageId) && after.isEnabled(row.packageId);
    const ran = was !== undefined && !sleeps && !rules.isIdle(was);
    if (sleeps ? !isEdited && !isEnabled : asked.has(key) && returning.has(key)) dormant.add(key);
    else if (sleeps && !isEdited) onTrial.push(row);
    else if (ships && asked.has(key) && !ran && wasInert(row)) onTrial.push(row);
  }

  const tried = after.withDormant(new Set(dormant));
  const setting = {
    packageIds: [],
    malformed: new Set<string>(),
    isWalled: isWalled(environment.tenancy.posture),
  };
  const warnings = onTrial.flatMap((row) => {
    const { problems } = checkRegistry(rules, before, tried, [row], { ...setting, items: [row] });
    const [fault] = problems;
    if (!fault) return [];
    dormant.add(keyOf(row));
    return issueAt(row, [], 'stays_off', `This ${row.type} stays off. ${fault.message}`);
  });
  return { registry: warnings.length === 0 ? tried : after.withDormant(dormant), warnings };
}

/** A newer runtime may spell the same source differently. That is nobody's change. */
function saysTheSame(was: ItemRow | undefined, row: ItemRow): boolean {
  return was !== undefined && sameJson(adaptItem(was.type, was.body).body, row.body);
}
