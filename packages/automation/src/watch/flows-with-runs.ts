import type { Store } from '@objectsmith/driver-sql';
import type { RunStatus } from '@objectsmith/spec';
import { RUNS } from '../tables.js';

/** The flows that have runs of some statuses, in any organization. Each takes one seek in an index, however many runs it has. */
export async function flowsWithRuns(
  store: Store,
  statuses: readonly RunStatus[],
): Promise<Set<string>> {
  const flows = new Set<string>();
  for (const status of statuses) {
    for (let above: string | undefined = ''; above !== undefined;) {
      const run: { flow: string } | undefined = await store
        .table(RUNS)
        .first({ status, flow: { above } }, { only: ['flow'], orderBy: ['flow'] });
      if (run) flows.add(run.flow);
      above = run?.flow;
    }
  }
  return flows;
}
