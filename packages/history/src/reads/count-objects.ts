import { remember } from '@objectsmith/core';
import { by, reachesTable, type ChangeCounts, type RecordAction } from '@objectsmith/spec';
import { LoggedTable } from '../log/logged-table.js';
import type { Reading } from '../parts.js';
import type { Count } from '../tables.js';

const KEYS = {
  create: 'created',
  update: 'updated',
  delete: 'deleted',
  restore: 'restored',
} as const satisfies Record<RecordAction, string>;

/** Counts by today's names. Only an admin is told of the writes that took no permission, and an API key only of its objects. */
export function countObjects(
  { snapshot, access }: Reading,
  parts: readonly { counts: readonly Count[]; isAdmin: boolean }[],
): ChangeCounts[] {
  const objects = new Map<string, ChangeCounts>();
  for (const { counts, isAdmin } of parts) {
    for (const [tableId, action, isAside, count] of counts) {
      const table = LoggedTable.live(snapshot, tableId);
      if (!table || (isAside && !isAdmin) || !reachesTable(access.key, tableId)) continue;
      const { name: object, definition } = table.object;
      const none = {
        object,
        label: definition.label,
        created: 0,
        updated: 0,
        deleted: 0,
        restored: 0,
      };
      remember(objects, object, () => none)[KEYS[action]] += count;
    }
  }
  return [...objects.values()].sort(by(({ object }) => object));
}
