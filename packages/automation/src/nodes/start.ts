import type { NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';
import { recordReferences } from './record-references.js';

/** Where a flow begins. Its config is the trigger, so it has no work of its own. */
export const start: NodeKind<NodeConfigs['start']> = {
  templates: [],
  references: ({ objectName }) =>
    objectName === undefined ? [] : recordReferences({ objectName }),
  sets: none,
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  run: () => null,
};
