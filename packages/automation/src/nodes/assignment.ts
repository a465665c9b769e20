import type { NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';

/** Sets variables. All values are worked out first, since the order of an item's keys means nothing. */
export const assignment: NodeKind<NodeConfigs['assignment']> = {
  templates: ['assignments'],
  references: none,
  sets: ({ assignments }) =>
    Object.entries(assignments).map(([name, template]) => ({ name, from: { template } })),
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  run: ({ assignments }, { values }) => {
    const results = Object.entries(assignments).map(
      ([name, value]) => [name, values.render(value), values.originsOf(value)] as const,
    );
    for (const [name, result, origins] of results) values.set(name, result, origins);
    return null;
  },
};
