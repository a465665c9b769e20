import { hiddenBy, LIMITS } from '@objectsmith/spec';
import type { Contribution } from '../participant.js';
import { digestOf } from './digest-of.js';
import { bounded } from './issues.js';
import { unforcedChange, type Planned } from './plan.js';
import type { Proposal } from './propose.js';

/** A plan with what only doing the work could tell. With `guarded`, the values that it replaces refuse it. */
export function settlePlan(
  proposal: Proposal,
  planned: Planned,
  contributions: readonly Contribution[],
  guarded: boolean,
): Planned {
  const losses = contributions.flatMap((each) => each.losses ?? []);
  const told = contributions.reduce((plan, each) => each.plan?.(plan) ?? plan, planned.plan);
  const plan = {
    ...told,
    digest: digestOf(proposal, hiddenBy(told)),
    destructive: told.destructive || losses.length > 0,
    problems: bounded([...told.problems, ...(guarded ? losses : [])]),
    warnings: told.warnings.slice(0, LIMITS.issues),
  };
  // A change that has come this far has no other kind of problem.
  const refusal = plan.problems.length > 0 ? unforcedChange(plan.problems, plan) : undefined;
  return { ...planned, plan, refusal };
}
