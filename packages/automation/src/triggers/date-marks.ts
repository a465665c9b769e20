import { createHash } from 'node:crypto';
import { COLUMNS, defineTable } from '@objectsmith/driver-sql';

const { label, optional } = COLUMNS;

/** A row says that a flow has had its run for one record on one day. */
export const DATE_MARKS = defineTable({
  name: 'sys_flow_date_mark',
  since: 10,
  columns: { id: label(), organizationId: optional(label()), day: label() },
  indexes: [['organizationId'], ['day']],
});

/** An id that is the same wherever it is worked out from the same parts. */
export function idFrom(...parts: (string | null)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
