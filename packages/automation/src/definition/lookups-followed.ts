import { groupBy, remember } from '@objectsmith/core';
import { fieldMeant, leadsTo, lookupTarget, type Registry } from '@objectsmith/registry';
import type { Follower } from '../run/linked-records.js';
import type { ArmedFlow } from './armed-flow.js';
import { flowExpressions } from './flow-expressions.js';
import type { KeyRead } from './flow-shapes.js';
import { flowsIn } from './flows-in.js';
import { objectsOf } from './shape.js';

const known = new WeakMap<ArmedFlow, Map<string, Follower[]>>();

/** The expressions that follow lookups in a node's work or, `isAfterNode`, on the edges that leave it. */
export function followersAt(
  flow: ArmedFlow,
  registry: Registry,
  spot: { nodeId: string; isAfterNode: boolean },
): readonly Follower[] {
  const keyOf = ({ nodeId, isAfterNode }: typeof spot): string =>
    `${String(isAfterNode)} ${nodeId}`;
  const all = remember(known, flow, () => {
    const shapes = flowsIn(registry).named(flow.name);
    const followers = [...flowExpressions(flow)].flatMap((expression) => {
      const targets = (shapes?.readsOf(expression.source, expression).keys ?? []).flatMap(
        (read) => {
          const target = read.behind && targetOf(read.behind, registry);
          return target === undefined ? [] : [[read.at, target] as const];
        },
      );
      return targets.length > 0 ? [{ ...expression, targets: new Map(targets) }] : [];
    });
    return groupBy(followers, keyOf);
  });
  return (all.size > 0 && all.get(keyOf(spot))) || [];
}

/** The object that a key leads to, if it is a lookup. */
function targetOf({ of, key, behind }: KeyRead, registry: Registry): string | undefined {
  const outer = behind && targetOf(behind, registry);
  return (outer === undefined ? objectsOf(of) : [outer])
    .map((name) => lookupTarget(registry, name))
    .map((object) => leadsTo(object && fieldMeant(object, key)))
    .find(Boolean);
}
