import type { NodeConfigs } from '@objectsmith/spec';
import { fieldValues } from './field-values.js';
import { none, recordsGiven, type NodeKind } from './node-kind.js';
import { recordReferences } from './record-references.js';

/** Creates a record, and gives it. */
export const createRecord: NodeKind<NodeConfigs['create_record']> = {
  templates: ['fields'],
  references: recordReferences,
  sets: recordsGiven,
  regions: none,
  calls: none,
  cautions: none,
  records: ({ objectName, fields }) => [
    { object: objectName, action: 'create', namesOrganization: Boolean(fields.organization_id) },
  ],
  run: (config, frame) => {
    const { objectName } = config;
    const { organization_id: named = null, ...data } = fieldValues(config, frame);
    return frame.withRecords(
      objectName,
      async (records) => (await records.create(objectName, data)).record,
      named,
    );
  },
};
