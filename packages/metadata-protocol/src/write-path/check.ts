import { isWalled } from '@objectsmith/core';
import { checkRegistry, keyOf, objectsShapedBy } from '@objectsmith/registry';
import { issueAt, type Findings } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { staleBodies } from '../renames/stale-bodies.js';
import { checkSchemas } from './check-schemas.js';
import type { Proposal } from './propose.js';
import { refuseLongNumbers } from './refuse-long-numbers.js';
import { tolerateBystanders, tolerateSettings } from './tolerate-stored.js';

/** Step 2: every reference, dependency and expression must hold in the next snapshot. All faults are gathered. */
export async function check(context: ChangeContext, proposal: Proposal): Promise<Findings> {
  const { next, items, drafts, packages, affected, setAside } = proposal;
  const checked = checkRegistry(
    context.services.rules,
    context.snapshot.registry,
    next.registry,
    affected,
    {
      items,
      packageIds: packages.map(({ id }) => id),
      malformed: setAside,
      isWalled: isWalled(context.services.environment.tenancy.posture),
    },
  );
  const found = refuseLongNumbers(
    context,
    tolerateSettings(context, checked, proposal.changeSet),
    proposal,
  );
  const problems = [...proposal.problems, ...found.problems];
  const faulty = new Set(problems.map(keyOf));
  const sound = affected.filter((row) => !faulty.has(keyOf(row)) && setAside.size === 0);
  const isSound = objectsShapedBy(problems, next.registry).size === 0;
  problems.push(...context.services.engine.checkCompilation(next, sound, isSound));
  problems.push(...(await checkSchemas(context, sound)));

  for (const { after } of [...items, ...drafts]) {
    if (!after) continue;
    if (after.packageId !== null && !next.registry.packages.has(after.packageId)) {
      problems.push(
        issueAt(after, [], 'unknown_package', `Its package "${after.packageId}" is not installed.`),
      );
    }
  }
  const stale = staleBodies(context.snapshot.registry, proposal);
  const warnings = [...proposal.warnings, ...found.warnings, ...stale];
  return proposal.outsiders.excuse(
    tolerateBystanders(context, { problems, warnings }, proposal.changeSet),
  );
}
