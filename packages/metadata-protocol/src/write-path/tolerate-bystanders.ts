import { remember } from '@objectsmith/core';
import { checkRegistry, keyOf, sameRow, type ItemRow } from '@objectsmith/registry';
import type { Findings, Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Proposal } from './propose.js';

/**
 * An item may have been stored with faults while this runtime could not run it. Those stay warnings for a change that
 * does not write the item, so that what it names can still be changed.
 */
export function tolerateBystanders(
  { services: { rules }, snapshot: { registry } }: ChangeContext,
  { problems, warnings }: Findings,
  { requested }: Proposal,
): Findings {
  const written = new Set(requested.filter((each) => !sameRow(each.before, each.after)).map(keyOf));
  const known = new Map<ItemRow, Issue[]>();
  const faultsOf = (row: ItemRow): Issue[] =>
    checkRegistry(rules, registry, registry, [row], {
      items: [row],
      packageIds: [],
      malformed: new Set(),
      isWalled: false,
    }).problems;
  const old = new Set(
    problems.filter((problem) => {
      const row = written.has(keyOf(problem)) ? undefined : registry.served(problem);
      const before = row ? remember(known, row, () => faultsOf(row)) : [];
      return before.some((each) => problem.message.startsWith(each.message));
    }),
  );
  return {
    problems: problems.filter((problem) => !old.has(problem)),
    warnings: [...warnings, ...old],
  };
}
