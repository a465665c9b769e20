import { isRefusal } from '@objectsmith/core';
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
  cautions: none,
  records: ({ objectName }) => [{ object: objectName, action: 'change' }],
  run: (config, frame) =>
    frame.withRecords(config.objectName, async (records) => {
      const ids = await matchingIds(records, config, frame.values);
      for (const id of ids) {
        await records.delete({ object: config.objectName, id }).catch((error: unknown) => {
          // It went with one that was deleted before it.
          if (!isRefusal(error) || error.code !== 'RECORD_NOT_FOUND') throw error;
        });
      }
      return ids.length;
    }),
};
