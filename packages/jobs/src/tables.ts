import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { Json } from '@objectsmith/spec';

const { label, integer, json, optional } = COLUMNS;

/** The jobs that wait or are under way. One that has ended is deleted. */
export const JOBS = defineTable({
  name: 'sys_job',
  since: 4,
  columns: {
    id: label(),
    kind: label(),
    /** Empty for a job that is in none. */
    organizationId: label(),
    packageId: optional(label()),
    payload: json<Json>(),
    /** When a node may take it. */
    dueAt: label(),
    /** Goes up with each change, so that of two nodes which saw the same turn only one goes on. */
    turn: integer(),
    retries: integer(),
  },
  indexes: [['dueAt'], ['organizationId', 'dueAt']],
});

export type JobRow = RowOf<typeof JOBS>;

/** A time from now, as `dueAt` holds it. */
export function dueIn(milliseconds: number): string {
  return new Date(Date.now() + milliseconds).toISOString();
}
