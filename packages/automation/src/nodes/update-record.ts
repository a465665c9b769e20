import type { NodeRunner } from '../run/frame.js';
import { fieldValues } from './field-values.js';
import { matchingIds } from './matching.js';

/** Changes all of the matching records or none, and gives their number. */
export const updateRecord: NodeRunner<'update_record'> = (config, frame) =>
  frame.withRecords(config.objectName, async (records) => {
    const data = fieldValues(config, frame);
    const ids = await matchingIds(records, config, frame.values);
    for (const id of ids) await records.update({ object: config.objectName, id }, data);
    return ids.length;
  });
