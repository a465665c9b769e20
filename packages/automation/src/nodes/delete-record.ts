import type { NodeConfigs } from '@objectsmith/spec';
import { matchingIds } from './matching.js';
import { none, type NodeKind } from './node-kind.js';
import { recordReferences } from './record-references.js';

/** Deletes all of the matching records or none, and gives their number. */
export const deleteRecord: NodeKind<NodeConfigs['delete_record']> = {
  templates: ['filter'],
  references: recordReferences,
  sets: ({ outputVariable }) => [{ name: outputVariable }],
  regions: none,
  calls: none,
  cautions: none,
  records: ({ objectName }) => [{ object: objectName, action: 'change' }],
  run: (config, frame) =>
    frame.withRecords(config.objectName, async (records) => {
      const ids = await matchingIds(records, config, frame.values);
      await records.deleteAll(config.objectName, ids);
      return ids.length;
    }),
};
