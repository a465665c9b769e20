import { remember } from '@objectsmith/core';
import {
  checkRegistry,
  INVALID_SETTING,
  keyOf,
  sameRow,
  UNKNOWN_TOKEN,
  type ItemRow,
} from '@objectsmith/registry';
import { wasUnchecked, type Findings, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';

// An item may have been stored with a fault that was not refused then. Such a fault stays a warning.

/** Whether a change puts back an item of a type that was once stored unchecked, just as it was stored. */
export function returnsUnchecked({ origin, packages = [] }: ChangeSet, row: ItemRow): boolean {
  const isReinstalled = packages.some(({ id, before }) => id === row.packageId && !before);
  return (
    wasUnchecked(row.type) &&
    (origin.kind === 'upkeep' || (origin.kind === 'undo' && isReinstalled))
  );
}

/** An item works in spite of an unknown token or setting. So that may stay also where it is edited, brought back or carried over. */
export function tolerateSettings(
  { services, snapshot: { registry } }: ChangeContext,
  findings: Findings,
  { origin: { kind } }: ChangeSet,
): Findings {
  return tolerate(findings, (problem) => {
    if (problem.code !== UNKNOWN_TOKEN && problem.code !== INVALID_SETTING) return false;
    if (kind === 'undo' || kind === 'upkeep') return true;
    const row = registry.served(problem);
    const before = row ? services.rules.check({ row, registry, isWalled: false }).problems : [];
    return isAmong(before, problem);
  });
}

/** Any other fault may stay in an item that the change does not write, so that what it names can still be changed. */
export function tolerateBystanders(
  context: ChangeContext,
  findings: Findings,
  changeSet: ChangeSet,
): Findings {
  const changed = changeSet.items?.filter(({ before, after }) => !sameRow(before, after));
  const written = new Map(changed?.map((change) => [keyOf(change), change.after]));
  const known = new Map<ItemRow, Issue[]>();
  return tolerate(findings, (problem) => {
    const [stored, anew] = [context.snapshot.registry.served(problem), written.get(keyOf(problem))];
    if (anew && returnsUnchecked(changeSet, anew)) return true;
    const isUnchecked = wasUnchecked(problem.type);
    if (!stored || (anew && !(isUnchecked && changeSet.origin.kind === 'undo'))) return false;
    const before = remember(known, stored, () => faultsOf(context, stored));
    // One that was never checked does nothing while it has any fault. A rename, or its undo, may word that anew.
    return isUnchecked ? before.length > 0 : isAmong(before, problem);
  });
}

function tolerate({ problems, warnings }: Findings, isOld: (problem: Issue) => boolean): Findings {
  const old = new Set(problems.filter(isOld));
  return {
    problems: problems.filter((problem) => !old.has(problem)),
    warnings: [...warnings, ...old],
  };
}

/** A problem's message may go on to name the package that needs its item. */
function isAmong(stored: readonly Issue[], problem: Issue): boolean {
  return stored.some(({ message }) => problem.message.startsWith(message));
}

function faultsOf({ services: { rules, engine }, snapshot }: ChangeContext, row: ItemRow): Issue[] {
  const { problems } = checkRegistry(rules, snapshot.registry, snapshot.registry, [row], {
    items: [row],
    packageIds: [],
    malformed: new Set(),
    isWalled: false,
  });
  const mayNotCompile = problems.length === 0 && wasUnchecked(row.type);
  return mayNotCompile ? engine.checkCompilation(snapshot, [row], true) : problems;
}
