import type { Store } from '@objectsmith/driver-sql';
import { dueIn, JOBS, type JobRow } from './tables.js';

/**
 * The oldest due jobs of one organization after another, once round, starting after `last`. Each
 * takes one seek in an index, however many jobs the others have waiting.
 */
export async function* dueByOrganization(
  store: Store,
  kinds: readonly string[],
  last: string | undefined,
  limit: number,
): AsyncGenerator<JobRow[]> {
  const jobs = store.table(JOBS);
  const due = { kind: kinds, dueAt: { below: dueIn(1) } };
  if (!(await jobs.first(due, { only: ['id'], orderBy: ['dueAt'] }))) return;

  async function* between(
    start: string | undefined,
    end: string | undefined,
  ): AsyncGenerator<JobRow[]> {
    for (let after = start; ;) {
      const rows = await jobs.find(
        { ...due, organizationId: after === undefined ? undefined : { above: after } },
        { orderBy: ['organizationId', 'dueAt'], limit },
      );
      const found = rows[0]?.organizationId;
      if (found === undefined || (end !== undefined && found > end)) return;
      yield rows.filter(({ organizationId }) => organizationId === found);
      if ((after = found) === end) return;
    }
  }
  yield* between(last, undefined);
  if (last !== undefined) yield* between(undefined, last);
}
