import type { NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';

/** Sets variables. All values are worked out first, since the order of an item's keys means nothing. */
export const assignment: NodeKind<NodeConfigs['assignment']> = {
  templates: ['assignments'],
  references: none,
  sets: ({ assignments }) => Object.keys(assignments).map((name) => ({ name })),
  regions: none,
  cautions: none,
  writesRecords: false,
  run: ({ assignments }, { values }) => {
    const results = Object.entries(assignments).map(
      ([name, value]) => [name, values.render(value)] as const,
    );
    for (const [name, result] of results) values.set(name, result);
    return null;
  },
};
