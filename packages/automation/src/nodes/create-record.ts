import type { NodeRunner } from '../run/frame.js';
import { fieldValues } from './field-values.js';

/** Creates a record, and gives it. */
export const createRecord: NodeRunner<'create_record'> = (config, frame) => {
  const { objectName } = config;
  const { organization_id: named = null, ...data } = fieldValues(config, frame);
  return frame.withRecords(
    objectName,
    async (records) => (await records.create(objectName, data)).record,
    named,
  );
};
