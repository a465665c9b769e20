import { own, type FlowDefinition } from '@objectsmith/spec';
import type { Note } from '../nodes/node-kind.js';
import { labelOf } from '../run/walk.js';
import { regionsOf } from './flow-graph.js';

const OUTCOMES = {
  approval: ['approve', 'reject', 'revise', 'recall'],
  approval_revise: ['resubmit', 'recall'],
};

/** Warns of the edges out of an approval whose label is no outcome. */
export function* approvalEdges(flow: FlowDefinition): Generator<Note> {
  for (const { region, path } of regionsOf(flow)) {
    const types = new Map(region.nodes.map(({ id, type }) => [id, type]));
    for (const [at, edge] of (region.edges ?? []).entries()) {
      const [outcomes, label] = [own(OUTCOMES, types.get(edge.source) ?? ''), labelOf(edge)];
      if (!outcomes || edge.type === 'fault' || label === '' || outcomes.includes(label)) continue;
      const message = `This edge is never taken. Label it "${outcomes.join('" or "')}".`;
      yield [[...path, 'edges', at, 'label'], 'unreachable', message];
    }
  }
}
