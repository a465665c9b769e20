import type { JsonObject } from '@objectsmith/spec';
import type { NodeRunner } from '../run/frame.js';
import { matchingIds } from './matching.js';

/** Changes all of the matching records or none, and gives their number. */
export const updateRecord: NodeRunner<'update_record'> = (config, frame) =>
  frame.withRecords(config.objectName, async (records) => {
    const data = frame.values.render(config.fields) as JsonObject;
    const ids = await matchingIds(records, config, frame.values);
    for (const id of ids) await records.update({ object: config.objectName, id }, data);
    return ids.length;
  });
