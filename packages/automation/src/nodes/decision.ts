import type { NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';

/** A fork. Its edges do the work. */
export const decision: NodeKind<NodeConfigs['decision']> = {
  templates: [],
  references: none,
  sets: none,
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  run: () => null,
};
