import { groupBy, remember } from '@objectsmith/core';
import type { FlowEdge, FlowNode, Region } from '@objectsmith/spec';
import type { Values } from './values.js';

const leaving = new WeakMap<Region, Map<string, FlowEdge[]>>();

export function edgesFrom(region: Region, id: string): FlowEdge[] {
  return (
    remember(leaving, region, () => groupBy(region.edges ?? [], ({ source }) => source)).get(id) ??
    []
  );
}

const leadsOn = ({ type }: FlowEdge): boolean => type !== 'back';

/** The label of the edges by which a node chooses to be left. */
export interface Exit {
  label: string;
  /** Where no edge has that label, those without one are taken. */
  orUnlabelled?: boolean;
}

/** An edge's label, as an `Exit` names it. */
export function labelOf({ label }: FlowEdge): string {
  return typeof label === 'string' ? label.trim().toLowerCase() : '';
}

/** Where a region begins: at its start node or, in a loop's body, wherever no edge leads. */
export function entriesOf(region: Region): string[] {
  const start = region.nodes.find(({ type }) => type === 'start');
  if (start) return [start.id];
  const targets = new Set(region.edges?.filter(leadsOn).map(({ target }) => target));
  const entries = region.nodes.filter(({ id }) => !targets.has(id));
  return (entries.length > 0 ? entries : region.nodes.slice(0, 1)).map(({ id }) => id);
}

/**
 * The edges to take from a node that has done its work: those without a condition, and those whose
 * condition holds, of which a decision takes the first. A default edge is taken when none holds.
 */
export function edgesToTake(
  region: Region,
  node: FlowNode,
  values: Values,
  exit?: Exit,
): FlowEdge[] {
  let edges =
    node.type === 'end' ? [] : edgesFrom(region, node.id).filter(({ type }) => type !== 'fault');
  if (exit) {
    const labelled = edges.filter((edge) => labelOf(edge) === exit.label);
    const takesPlain = labelled.length === 0 && exit.orUnlabelled;
    edges = takesPlain ? edges.filter((edge) => labelOf(edge) === '') : labelled;
  }
  const held = new Set<FlowEdge>();
  for (const edge of edges) {
    if (node.type === 'decision' && held.size > 0) break;
    if (edge.condition !== undefined && values.holds(edge.condition)) held.add(edge);
  }
  return edges.filter((edge) =>
    edge.condition === undefined ? !edge.isDefault || held.size === 0 : held.has(edge),
  );
}

/** Of the nodes that are due, the one to run next. Where branches meet, the node waits for all and runs once. */
export function nextOf(region: Region, due: ReadonlySet<string>): string | undefined {
  const ids = [...due];
  if (ids.length < 2) return ids[0];
  const after = (id: string): string[] =>
    edgesFrom(region, id)
      .filter(leadsOn)
      .map(({ target }) => target);
  const ahead = new Set(ids.flatMap(after));
  for (const id of ahead) for (const target of after(id)) ahead.add(target);
  return ids.find((id) => !ahead.has(id)) ?? ids[0];
}
