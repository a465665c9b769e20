import { ObjectsmithError } from '@objectsmith/core';
import type { Issue, Plan } from '@objectsmith/spec';
import { bounded, distinct, invalidMetadata, issuesIn } from '../write-path/issues.js';
import { diagnose, type Bench, type Shipment } from './diagnose.js';

/** The refusals that an author mends in the manifest. Whoever may not make a change at all is told nothing more. */
const MENDABLE: readonly string[] = [
  ...['INVALID_METADATA', 'NAMESPACE_CONFLICT', 'PLUGIN_MANIFEST_INVALID', 'MANIFEST_CONFLICT'],
  ...['NOT_OVERRIDABLE', 'NOT_CREATABLE', 'WRITABLE_PACKAGE_REQUIRED', 'ITEM_LOCKED'],
];

const takesForce = ({ code }: Issue): boolean => code === 'destructive_change';

/** The plan of a manifest, with all of its problems. */
export async function completePlan(bench: Bench, shipment: Shipment, plan: Plan): Promise<Plan> {
  if (plan.problems.every(takesForce)) return plan;
  const faults = await diagnose(bench, shipment);
  return faults.length > 0 ? { ...plan, problems: bounded(listed(faults, shipment, plan)) } : plan;
}

/** The refusal of a manifest, with all of its problems. `plan` is there if it came that far. */
export async function completeRefusal(
  bench: Bench,
  shipment: Shipment,
  refusal: ObjectsmithError,
  plan: Plan | undefined,
): Promise<ObjectsmithError> {
  const { code, message, details } = refusal;
  const { origin } = shipment.changeSet;
  // A node that starts with older code has nothing to mend, and may try again and again.
  const isOldNode =
    code === 'MANIFEST_CONFLICT' && origin.kind === 'shipment' && origin.source === 'code';
  if (!MENDABLE.includes(code) || isOldNode) return refusal;

  const told = issuesIn(refusal, shipment.subject);
  // What is refused although its plan holds has been through every step.
  const faults = plan?.problems.every(takesForce) ? told : await diagnose(bench, shipment);
  if (faults.length === 0) return refusal;
  const isOfChecks = code === 'INVALID_METADATA' || code === 'NAMESPACE_CONFLICT';
  const issues = listed(isOfChecks ? faults : [...told, ...faults], shipment, plan);
  if (code === 'INVALID_METADATA') return invalidMetadata(issues);
  const more =
    issues.length > Math.max(told.length, 1) ? ` There are ${issues.length} problems in all.` : '';
  return new ObjectsmithError(refusal.code, message + more, {
    ...details,
    issues: bounded(issues),
  });
}

/** An object that could not be read only seems to be removed. */
function listed(
  faults: readonly Issue[],
  { changeSet }: Shipment,
  plan: Plan | undefined,
): Issue[] {
  const isUnread = changeSet.findings?.unread?.some((type) => type.startsWith('object'));
  return distinct([...faults, ...(plan && !isUnread ? plan.problems.filter(takesForce) : [])]);
}
