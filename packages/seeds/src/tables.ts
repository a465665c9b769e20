import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { Json } from '@objectsmith/spec';

const { label, json } = COLUMNS;

/** The records that seeds have written, or found. */
export const SEED_RECORDS = defineTable({
  name: 'sys_seed_record',
  since: 1,
  columns: {
    id: label(),
    tableId: label(),
    recordId: label(),
    /** By field id: what the seed said, and what that came to when it was stored. */
    seeded: json<Record<string, { authored: Json; stored: Json }>>(),
  },
  indexes: [['tableId']],
});

export type SeedRecordRow = RowOf<typeof SEED_RECORDS>;
