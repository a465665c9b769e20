import type { JsonObject } from '@objectsmith/spec';
import type { NodeRunner } from '../run/frame.js';

/** Creates a record, and gives it. */
export const createRecord: NodeRunner<'create_record'> = ({ objectName, fields }, frame) => {
  const { organization_id: named = null, ...data } = frame.values.render(fields) as JsonObject;
  return frame.withRecords(
    objectName,
    async (records) => (await records.create(objectName, data)).record,
    named,
  );
};
