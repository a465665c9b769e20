import type { Findings, WriteOptions } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Part } from '../participant.js';
import { planStorage, type StoragePlan } from '../plan/plan-storage.js';
import type { Intent } from '../verb.js';
import { admitPlan } from './admit.js';
import { plan, type Planned } from './plan.js';
import type { Proposal } from './propose.js';

/** A change that has been admitted and checked. */
export interface Checked<Answer> {
  intent: Intent<Answer>;
  proposal: Proposal;
  parts: Part[];
  findings: Findings;
  /** The keys of the items that have problems. */
  faulty: ReadonlySet<string>;
}

/** One that has been planned too. */
export interface Prepared<Answer> extends Checked<Answer> {
  planned: Planned;
}

/** A refusal for want of `force` comes with the whole plan, which may take a rehearsal. */
export function refuseEarly(prepared: Prepared<unknown>): void {
  if (prepared.planned.refusal && !needsRehearsal(prepared)) throw prepared.planned.refusal;
}

/** Whether a change is sound enough to be tried, and its plan is not whole until it has been. */
export function needsRehearsal({
  proposal,
  planned: { refusal },
  parts,
}: Prepared<unknown>): boolean {
  return (
    (!refusal || refusal.code === 'DESTRUCTIVE_CHANGE') &&
    parts.some((part) => part.needsRehearsal?.(proposal))
  );
}

/** Plans a change. Its rows are gone through unless their plan is `known`. */
export async function prepare<Answer>(
  context: ChangeContext,
  checked: Checked<Answer>,
  request: WriteOptions,
  known?: StoragePlan,
): Promise<Prepared<Answer>> {
  const { proposal, findings, faulty, parts } = checked;
  const storage = known ?? (await planStorage(context, proposal, faulty));
  const planned = await plan(context, proposal, findings, storage, request.force === true, parts);
  admitPlan(planned.plan, request);
  return { ...checked, planned };
}
