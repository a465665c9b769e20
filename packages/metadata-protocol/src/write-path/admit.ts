import { ObjectsmithError } from '@objectsmith/core';
import { hiddenBy, type Plan, type WriteOptions } from '@objectsmith/spec';
import { wallRefusal } from '../admit/ask-the-wall.js';
import { editingRefusals } from '../admit/editing-rules.js';
import type { ChangeContext } from '../change-context.js';
import type { Conflict } from '../change-set.js';
import type { Part } from '../participant.js';
import { isDigestOf, outgrownCount } from './digest-of.js';
import type { Proposal } from './propose.js';

/** Step 1: may this caller make this change, here and now? It is judged on what it holds, not on its verb. */
export async function admit(
  context: ChangeContext,
  proposal: Proposal,
  { ifRevision, ifDigest }: WriteOptions,
  parts: readonly Part[],
): Promise<void> {
  const refusal = (await wallRefusal(context, proposal, parts)) ?? proposal.changeSet.refusal;
  if (refusal) throw refusal;
  const [forbidden] = editingRefusals(context, proposal);
  if (forbidden) throw forbidden;

  const { revision } = context.snapshot;
  if (ifRevision !== undefined && ifRevision !== revision) {
    throw outdated(revision, `The environment is at revision ${revision}, not ${ifRevision}.`);
  }
  if (ifDigest !== undefined && !isDigestOf(ifDigest, proposal)) {
    throw outdated(
      revision,
      'The drafts have changed since that plan was made, or the items have.',
    );
  }
  const { conflicts } = proposal;
  if (conflicts.length > 0) {
    const message = `This overlaps with a later change to ${conflicts.slice(0, 5).map(describe).join('; ')}.`;
    throw new ObjectsmithError('METADATA_CONFLICT', message, {
      paths: conflicts.flatMap(({ paths }) => paths),
      conflicts,
    });
  }
}

/** Refuses a plan that hides notably more than the one that was confirmed. Only planning counts the rows. */
export function admitPlan(plan: Plan, { ifDigest }: WriteOptions): void {
  const hidden = hiddenBy(plan);
  const confirmed = ifDigest === undefined ? undefined : outgrownCount(ifDigest, hidden);
  if (confirmed === undefined) return;
  throw outdated(
    plan.revision,
    `This would now take away ${hidden} values, and that plan counted ${confirmed}.`,
  );
}

function outdated(revision: number, reason: string): ObjectsmithError {
  return new ObjectsmithError('METADATA_CONFLICT', `${reason} Look at the plan again.`, {
    revision,
    paths: [],
    conflicts: [],
  });
}

function describe({ type, name, paths }: Conflict): string {
  const places = paths.filter(Boolean);
  return `the ${type} "${name}"${places.length > 0 ? `, at ${places.join(', ')}` : ''}`;
}
