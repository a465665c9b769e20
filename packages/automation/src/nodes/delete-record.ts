import { isRefusal } from '@objectsmith/core';
import type { NodeRunner } from '../run/frame.js';
import { matchingIds } from './matching.js';

/** Deletes all of the matching records or none, and gives their number. */
export const deleteRecord: NodeRunner<'delete_record'> = (config, frame) =>
  frame.withRecords(config.objectName, async (records) => {
    const ids = await matchingIds(records, config, frame.values);
    for (const id of ids) {
      await records.delete({ object: config.objectName, id }).catch((error: unknown) => {
        // It went with one that was deleted before it.
        if (!isRefusal(error) || error.code !== 'RECORD_NOT_FOUND') throw error;
      });
    }
    return ids.length;
  });
