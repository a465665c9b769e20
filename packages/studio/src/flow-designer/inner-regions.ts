import type { FlowNode, Json, JsonObject, Region } from '@objectsmith/spec';
import { asText, isObject } from '../text/json.js';
import { t } from '../words/t.js';

/** The way into some steps inside a node: its id, and their place in its config. */
export interface Door {
  id: string;
  path: readonly [key: string, at?: number];
}

export interface InnerRegion {
  door: Door;
  region: Region;
  /** What tells it from the node's others, and the words of the button that opens it. */
  name: string | undefined;
  opening: string;
}

/** The steps inside a loop, a try or some branches. Those that are left out count as empty. */
export function innerRegions({ id, type, config = {} }: FlowNode): InnerRegion[] {
  const inner = (path: Door['path'], given: Json | undefined, name?: string): InnerRegion => ({
    door: { id, path },
    region:
      isObject(given) && Array.isArray(given.nodes) ? (given as unknown as Region) : { nodes: [] },
    name,
    opening: name === undefined ? t('Open its steps') : t('Open “{name}”', { name }),
  });
  if (type === 'loop') return [inner(['body'], config.body)];
  if (type === 'try_catch') {
    return [
      inner(['try'], config.try, t('What to try')),
      inner(['catch'], config.catch, t('If that fails')),
    ];
  }
  const branches = type === 'parallel' && Array.isArray(config.branches) ? config.branches : [];
  return branches.map((branch, at) => {
    const name = isObject(branch) ? asText(branch.name) : '';
    return inner(['branches', at], branch, name || t('Branch {number}', { number: at + 1 }));
  });
}

/** Every node, those inside others too. */
export function allNodes({ nodes }: Region): FlowNode[] {
  return nodes.flatMap((node) => [
    node,
    ...innerRegions(node).flatMap(({ region }) => allNodes(region)),
  ]);
}

/** The region behind some doors, each within the one before. */
export function regionAt(region: Region, [first, ...rest]: readonly Door[]): Region | undefined {
  if (first === undefined) return region;
  const node = region.nodes.find(({ id }) => id === first.id);
  const inner =
    node && innerRegions(node).find(({ door }) => door.path.join() === first.path.join());
  return inner && regionAt(inner.region, rest);
}

/** A flow with that region replaced. */
export function withRegion<Outer extends Region>(
  outer: Outer,
  [first, ...rest]: readonly Door[],
  inner: Region,
): Outer {
  if (first === undefined) return { ...outer, nodes: inner.nodes, edges: inner.edges };
  const behind = regionAt(outer, [first]);
  if (!behind) return outer;
  const next = withRegion(behind, rest, inner) as unknown as JsonObject;
  const [key, at] = first.path;
  const nodes = outer.nodes.map((node) => {
    if (node.id !== first.id) return node;
    const value = at === undefined ? next : (node.config?.[key] as Json[]).with(at, next);
    return { ...node, config: { ...node.config, [key]: value } };
  });
  return { ...outer, nodes };
}
