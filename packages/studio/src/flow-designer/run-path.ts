import type { FlowEdge, FlowStep, Region } from '@objectsmith/spec';
import { isPlain } from './edit-region.js';

export type Statuses = ReadonlyMap<string, FlowStep['status']>;

/** Whether a run is sure to have taken an edge. Its log names steps, so an edge counts only if nothing else explains them. */
export function wasTaken(
  { nodes, edges = [] }: Region,
  statuses: Statuses,
  edge: FlowEdge,
): boolean {
  const couldLead = ({ source, type }: FlowEdge): boolean =>
    statuses.has(source) && (statuses.get(source) === 'failure') === (type === 'fault');
  if (!statuses.has(edge.target) || !couldLead(edge)) return false;
  const isDecided = nodes.some(
    ({ id, type }) => id === edge.source && (type === 'decision' || type === 'approval'),
  );
  const ways = edges.filter((other) => other.target === edge.target && couldLead(other));
  return ways.length === 1 || edge.type === 'fault' || (isPlain(edge) && !isDecided);
}
