import type { NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';

/** Sets variables. All values are worked out first, since the order of an item's keys means nothing. */
export const assignment: NodeKind<NodeConfigs['assignment']> = {
  templates: ['assignments'],
  references: none,
  sets: ({ assignments }) =>
    Object.entries(assignments).map(([name, template]) => ({ name, from: { template } })),
  regions: none,
  cautions: none,
  records: none,
  run: ({ assignments }, { values }) => {
    const results = Object.entries(assignments).map(
      ([name, value]) => [name, values.render(value)] as const,
    );
    for (const [name, result] of results) values.set(name, result);
    return null;
  },
};
