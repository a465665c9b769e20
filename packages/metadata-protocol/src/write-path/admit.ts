import { ObjectsmithError } from '@objectsmith/core';
import type { WriteOptions } from '@objectsmith/spec';
import { askTheWall } from '../admit/ask-the-wall.js';
import { applyEditingRules } from '../admit/editing-rules.js';
import type { ChangeContext } from '../change-context.js';
import type { Conflict } from '../change-set.js';
import type { Part } from '../participant.js';
import { digestOf } from './digest-of.js';
import type { Proposal } from './propose.js';

/** Step 1: may this caller make this change, here and now? It is judged on what it holds, not on its verb. */
export async function admit(
  context: ChangeContext,
  proposal: Proposal,
  { ifRevision, ifDigest }: WriteOptions,
  parts: readonly Part[],
): Promise<void> {
  await askTheWall(
    context,
    proposal,
    parts.flatMap(({ judged = [] }) => judged),
  );
  if (proposal.changeSet.refusal) throw proposal.changeSet.refusal;
  applyEditingRules(context, proposal);

  const { revision } = context.snapshot;
  const outdated = (reason: string): ObjectsmithError =>
    new ObjectsmithError('METADATA_CONFLICT', `${reason} Look at the plan again.`, {
      revision,
      paths: [],
      conflicts: [],
    });
  if (ifRevision !== undefined && ifRevision !== revision) {
    throw outdated(`The environment is at revision ${revision}, not ${ifRevision}.`);
  }
  if (ifDigest !== undefined && ifDigest !== digestOf(proposal)) {
    throw outdated('The drafts have changed since that plan was made, or the items have.');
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

function describe({ type, name, paths }: Conflict): string {
  const places = paths.filter(Boolean);
  return `the ${type} "${name}"${places.length > 0 ? `, at ${places.join(', ')}` : ''}`;
}
