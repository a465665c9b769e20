import { ObjectsmithError } from '@objectsmith/core';
import {
  hiddenBy,
  hidingSteps,
  issueAt,
  LIMITS,
  type Findings,
  type Issue,
  type Plan,
} from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { traitsOf } from '../origin.js';
import type { Part } from '../participant.js';
import { actionOf, itemOutcomes, planItems, type ItemOutcome } from '../plan/item-outcomes.js';
import { planAccess } from '../plan/plan-access.js';
import type { StoragePlan } from '../plan/plan-storage.js';
import { digestOf } from './digest-of.js';
import { bounded, invalidMetadata, summarize } from './issues.js';
import type { Proposal } from './propose.js';
import type { NameClash } from './screen-items.js';

export interface Planned {
  plan: Plan;
  outcomes: ItemOutcome[];
  storage: StoragePlan;
  /** What a real run would answer, if the plan has problems. */
  refusal: ObjectsmithError | undefined;
}

/** Step 3: storage steps, checks of the real rows, and who gains or loses what. A dry run ends here. */
export async function plan(
  context: ChangeContext,
  proposal: Proposal,
  checked: Findings,
  storage: StoragePlan,
  force: boolean,
  parts: readonly Part[],
): Promise<Planned> {
  const { items, drafts, packages, next, clashes, changeSet, outsiders } = proposal;
  const outcomes = itemOutcomes(context.snapshot.registry, next.registry, items);
  const followers = proposal.followers.filter(outsiders.isTold);
  const following = itemOutcomes(context.snapshot.registry, next.registry, followers);
  const hidden = hidingSteps(storage.steps);

  const invalid = [...checked.problems, ...storage.problems];
  const taken = clashes.map(clashIssue);
  const unforced = unforcedLosses(changeSet, hidden, force);

  const access = await planAccess(context, proposal);
  let result: Plan = {
    revision: context.snapshot.revision,
    digest: '',
    destructive: hidden.length > 0,
    items: planItems([...outcomes, ...following], packages),
    drafts:
      items.length === 0 && drafts.length > 0
        ? drafts.map((draft) => ({ type: draft.type, name: draft.name, action: actionOf(draft) }))
        : undefined,
    storage: storage.steps,
    samples: storage.samples.length > 0 ? storage.samples : undefined,
    access: access.changes,
    problems: bounded([...invalid, ...taken, ...unforced]),
    warnings: [...checked.warnings, ...storage.warnings, ...access.warnings],
  };
  for (const part of parts) result = (await part.plan?.(result, proposal, context)) ?? result;
  result.warnings = result.warnings.filter(outsiders.isTold).slice(0, LIMITS.issues);
  result.digest = digestOf(proposal, hiddenBy(result));

  let refusal: ObjectsmithError | undefined;
  if (invalid.length > 0) refusal = invalidMetadata(invalid);
  else if (taken.length > 0) {
    refusal = new ObjectsmithError('NAMESPACE_CONFLICT', summarize(taken), { conflicts: clashes });
  } else if (unforced.length > 0) refusal = unforcedChange(unforced, result);
  return { plan: result, outcomes, storage, refusal };
}

/** The steps that hide stored values as problems, where those take a `force` that is not given. */
export function unforcedLosses(
  { origin }: ChangeSet,
  hidden: Plan['storage'],
  force: boolean,
): Issue[] {
  if (force || !traitsOf(origin).guardsValues) return [];
  return hidden.map(({ object, field, rows }) => {
    const what =
      field === undefined
        ? `${rows} records of "${object}"`
        : `${rows} values of "${object}.${field}"`;
    const message = `This hides ${what.replace(/^1 (\w+)s/, '1 $1')}. Declare "renamedFrom" if it is a rename, or force the change: an undo brings the data back.`;
    const path = field === undefined ? [] : ['fields', field];
    return {
      ...issueAt({ type: 'object', name: object }, path, 'destructive_change', message),
      rows,
    };
  });
}

/** The refusal of a change that takes stored values away without `force`. */
export function unforcedChange(losses: readonly Issue[], plan: Plan): ObjectsmithError {
  return new ObjectsmithError('DESTRUCTIVE_CHANGE', summarize(losses), { plan });
}

/** A clash as a problem. */
export function clashIssue(clash: NameClash): Issue {
  const holder = clash.heldBy === null ? 'the environment' : `"${clash.heldBy}"`;
  const message = `The ${clash.type} "${clash.name}" belongs to ${holder}.`;
  return issueAt(clash, [], 'namespace_conflict', message);
}
