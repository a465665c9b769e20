import { COLUMNS, defineTable, ITEMS, type Migration, type RowOf } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';

const { label, json, optional } = COLUMNS;

/** Organizations' own copies of items, from protocol 17. They are no part of the registry. */
export const LEGACY_ITEMS = defineTable({
  name: 'sys_legacy_item',
  since: 4,
  columns: {
    id: label(),
    type: label(),
    name: label(),
    organizationId: label(),
    state: label<'active' | 'draft'>(),
    packageId: optional(label()),
    body: json<JsonObject>(),
    hash: label(),
  },
});

export type LegacyRow = RowOf<typeof LEGACY_ITEMS>;

/** Up to format 3 they lay among the environment's items. */
export const MOVE_LEGACY_ITEMS: Migration = {
  format: 4,
  former: ITEMS,
  drops: [],
  async run(transaction) {
    const where = { organizationId: { above: '' } };
    const only = [
      'id',
      'type',
      'name',
      'organizationId',
      'state',
      'packageId',
      'metadata',
      'hash',
    ] as const;
    const rows = await transaction.table(ITEMS).find(where, { only });
    await transaction.table(LEGACY_ITEMS).insert(
      rows.map(({ metadata, ...row }) => ({
        ...row,
        organizationId: row.organizationId ?? '',
        body: metadata,
      })),
    );
    await transaction.table(ITEMS).delete(where);
  },
};
