import type { NodeConfigs } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import { none, type NodeKind } from './node-kind.js';

/** Runs its body for each member of a list. */
export const loop: NodeKind<NodeConfigs['loop']> = {
  templates: ['collection'],
  references: none,
  sets: ({ collection, iteratorVariable = 'item', indexVariable }) => {
    const list =
      typeof collection === 'string' ? /^\{?(?:vars\.)?(\w+)\}?$/.exec(collection) : null;
    return [{ name: iteratorVariable, memberOf: list?.[1] }, { name: indexVariable }];
  },
  regions: ({ body }) => [{ region: body, path: ['body'] }],
  cautions: none,
  writesRecords: false,
  run: async (config, frame) => {
    const { collection, iteratorVariable = 'item', indexVariable, body } = config;
    const isName = typeof collection === 'string' && /^[A-Za-z]\w*$/.test(collection);
    const members = frame.values.render(isName ? `{${collection}}` : collection) ?? [];
    if (!Array.isArray(members)) throw new NodeFailure('The "collection" is not a list.');
    for (const [index, member] of members.entries()) {
      frame.values.set(iteratorVariable, member);
      if (indexVariable !== undefined) frame.values.set(indexVariable, index);
      await frame.runRegion(body);
    }
    return null;
  },
};
