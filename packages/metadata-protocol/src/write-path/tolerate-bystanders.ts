import { remember } from '@objectsmith/core';
import { checkRegistry, keyOf, sameRow, type ItemRow } from '@objectsmith/registry';
import { wasUnchecked, type Findings, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';

/** Whether a change puts back an item of a type that was once stored unchecked, just as it was stored. */
export function returnsUnchecked({ origin, packages = [] }: ChangeSet, row: ItemRow): boolean {
  const isReinstalled = packages.some(({ id, before }) => id === row.packageId && !before);
  return (
    wasUnchecked(row.type) &&
    (origin.kind === 'upkeep' || (origin.kind === 'undo' && isReinstalled))
  );
}

/**
 * An item may have been stored with faults while this runtime could not run it. Those stay warnings for a change that
 * does not write the item, so that what it names can still be changed.
 */
export function tolerateBystanders(
  context: ChangeContext,
  { problems, warnings }: Findings,
  changeSet: ChangeSet,
): Findings {
  const changed = changeSet.items?.filter(({ before, after }) => !sameRow(before, after));
  const written = new Map(changed?.map((change) => [keyOf(change), change.after]));
  const known = new Map<ItemRow, Issue[]>();
  const isOld = (problem: Issue): boolean => {
    const [stored, anew] = [context.snapshot.registry.served(problem), written.get(keyOf(problem))];
    if (anew && returnsUnchecked(changeSet, anew)) return true;
    const isUnchecked = wasUnchecked(problem.type);
    if (!stored || (anew && !(isUnchecked && changeSet.origin.kind === 'undo'))) return false;
    const before = remember(known, stored, () => faultsOf(context, stored));
    // One that was never checked does nothing while it has any fault. A rename, or its undo, may word that anew.
    return before.some(({ message }) => isUnchecked || problem.message.startsWith(message));
  };
  const old = new Set(problems.filter(isOld));
  return {
    problems: problems.filter((problem) => !old.has(problem)),
    warnings: [...warnings, ...old],
  };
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
