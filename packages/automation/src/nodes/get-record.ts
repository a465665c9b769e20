import { LIMITS, type NodeConfigs } from '@objectsmith/spec';
import { NodeLimit } from '../run/signals.js';
import { renderFilter } from './matching.js';
import { none, recordsGiven, type NodeKind } from './node-kind.js';
import { recordReferences } from './record-references.js';

/** Gives the first matching record or null; with `multi` or a `limit` above one, a list, which only a `limit` cuts short. */
export const getRecord: NodeKind<NodeConfigs['get_record']> = {
  templates: ['filter'],
  references: recordReferences,
  sets: recordsGiven,
  regions: none,
  calls: none,
  cautions: none,
  records: ({ objectName }) => [{ object: objectName, action: 'read' }],
  run: ({ objectName, filter = {}, fields, multi, limit }, frame) =>
    frame.withRecords(objectName, async (records) => {
      const isList = multi ?? (limit ?? 1) > 1;
      const find = frame.mayChange(objectName) ? 'findLocked' : 'find';
      const page = await records[find](objectName, {
        where: renderFilter(filter, frame.values),
        fields,
        limit: isList ? (limit ?? LIMITS.records) : 1,
        count: false,
      });
      if (isList && page.hasMore && page.records.length < (limit ?? LIMITS.records)) {
        throw new NodeLimit(
          `The records hold more than ${LIMITS.pageBytes / 1024 / 1024} MB. Narrow the filter, or name fewer "fields".`,
        );
      }
      if (isList && page.hasMore && limit === undefined) {
        throw new NodeLimit(
          `More than ${LIMITS.records} records match. Narrow the filter, or set a "limit".`,
        );
      }
      return isList ? page.records : (page.records[0] ?? null);
    }),
};
