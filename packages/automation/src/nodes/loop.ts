import type { Json, NodeConfigs } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import { none, type NodeKind } from './node-kind.js';

/** Runs its body for each member of a list. */
export const loop: NodeKind<NodeConfigs['loop']> = {
  templates: ['collection'],
  references: none,
  sets: ({ collection, iteratorVariable = 'item', indexVariable }) => [
    { name: iteratorVariable, from: { memberOf: asTemplate(collection) } },
    { name: indexVariable },
  ],
  regions: ({ body }) => [{ region: body, path: ['body'] }],
  calls: none,
  cautions: none,
  records: none,
  run: async (config, frame) => {
    const { collection, iteratorVariable = 'item', indexVariable, body } = config;
    const members = frame.values.render(asTemplate(collection)) ?? [];
    if (!Array.isArray(members)) throw new NodeFailure('The "collection" is not a list.');
    for (const [index, member] of members.entries()) {
      frame.values.set(iteratorVariable, member);
      if (indexVariable !== undefined) frame.values.set(indexVariable, index);
      await frame.runRound(body);
    }
    return null;
  },
};

/** Whether a collection is given by a name alone, without braces. */
export function isBareName(collection: Json | undefined): collection is string {
  return typeof collection === 'string' && /^[A-Za-z]\w*$/.test(collection);
}

function asTemplate(collection: Json): Json {
  return isBareName(collection) ? `{${collection}}` : collection;
}
