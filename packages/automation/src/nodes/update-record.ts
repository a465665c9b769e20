import type { NodeConfigs } from '@objectsmith/spec';
import { fieldValues } from './field-values.js';
import { matchingIds } from './matching.js';
import { none, type NodeKind } from './node-kind.js';
import { recordReferences } from './record-references.js';

/** Changes all of the matching records or none, and gives their number. */
export const updateRecord: NodeKind<NodeConfigs['update_record']> = {
  templates: ['filter', 'fields'],
  references: recordReferences,
  sets: ({ outputVariable }) => [{ name: outputVariable }],
  regions: none,
  cautions: none,
  writesRecords: true,
  run: (config, frame) =>
    frame.withRecords(config.objectName, async (records) => {
      const data = fieldValues(config, frame);
      const ids = await matchingIds(records, config, frame.values);
      for (const id of ids) await records.update({ object: config.objectName, id }, data);
      return ids.length;
    }),
};
