import { ObjectsmithError } from '@objectsmith/core';
import { askTheWall } from '../admit/ask-the-wall.js';
import { applyEditingRules } from '../admit/editing-rules.js';
import type { Conflict, Run } from '../change-set.js';
import type { Proposal } from './propose.js';

/** Step 1: may this caller make this change, here and now? It is judged on what it holds, not on its verb. */
export async function admit(
  run: Run,
  proposal: Proposal,
  ifRevision: number | undefined,
): Promise<void> {
  await askTheWall(run, proposal);
  if (proposal.changeSet.refusal) throw proposal.changeSet.refusal;
  applyEditingRules(run, proposal);

  const { revision } = run.snapshot;
  if (ifRevision !== undefined && ifRevision !== revision) {
    const message = `The environment is at revision ${revision}, not ${ifRevision}. Look at the plan again.`;
    throw new ObjectsmithError('METADATA_CONFLICT', message, {
      revision,
      paths: [],
      conflicts: [],
    });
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
