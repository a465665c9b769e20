import { isWalled } from '@objectsmith/core';
import { checkCompilation } from '@objectsmith/engine';
import { checkRegistry, findPlatformScheduleOrgGaps, keyOf } from '@objectsmith/registry';
import { issueAt, type Findings } from '@objectsmith/spec';
import type { ChangeContext } from '../change-set.js';
import type { Proposal } from './propose.js';

/** Step 2: every reference, dependency and expression must hold in the next snapshot. All faults are gathered. */
export function check(context: ChangeContext, proposal: Proposal): Findings {
  const { next, items, drafts, packages, affected, setAside } = proposal;
  const found = checkRegistry(context.snapshot.registry, next.registry, affected, {
    items,
    packageIds: packages.map(({ id }) => id),
    malformed: setAside,
  });
  const problems = [...proposal.problems, ...found.problems];
  const faulty = new Set(problems.map(keyOf));
  problems.push(
    ...checkCompilation(
      next,
      affected.filter((row) => !faulty.has(keyOf(row)) && setAside.size === 0),
    ),
  );

  for (const { after } of [...items, ...drafts]) {
    if (!after) continue;
    if (after.packageId !== null && !next.registry.packages.has(after.packageId)) {
      problems.push(
        issueAt(after, [], 'unknown_package', `Its package "${after.packageId}" is not installed.`),
      );
    }
  }
  if (
    isWalled(context.services.environment.tenancy.posture) &&
    affected.some(({ type }) => type === 'flow')
  ) {
    const touched = new Set(affected.map(keyOf));
    for (const flow of next.registry.list('flow')) {
      const gaps = findPlatformScheduleOrgGaps(next.registry, flow.name);
      problems.push(...gaps.filter((gap) => touched.has(keyOf(flow)) || touched.has(keyOf(gap))));
    }
  }
  return { problems, warnings: [...proposal.warnings, ...found.warnings] };
}
