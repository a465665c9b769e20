import type { NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';

/** Runs its branches, of which any number may wait at once, and goes on when all have ended. */
export const parallel: NodeKind<NodeConfigs['parallel']> = {
  templates: [],
  references: none,
  sets: none,
  regions: ({ branches }) => branches.map((region, at) => ({ region, path: ['branches', at] })),
  calls: none,
  cautions: none,
  records: none,
  run: async ({ branches }, frame) => {
    await frame.runBranches(branches);
    return null;
  },
};
