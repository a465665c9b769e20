import type { Transaction } from '@objectsmith/driver-sql';
import type { Registry } from '@objectsmith/registry';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { nodesOf } from '../definition/flow-graph.js';
import { flowRecords } from '../run/flow-records.js';
import { RUNS, type FlowRunRow } from '../tables.js';

/**
 * Whether a run has to wait for another before it begins. A loop that reads records, sends each and marks
 * it holds no lock during its calls, so a second run would find the same records and send them again.
 * One that is paused holds no other up, since that may last for weeks.
 */
export async function overlaps(
  transaction: Transaction,
  registry: Registry,
  flow: ArmedFlow,
  { status, organizationId }: FlowRunRow,
): Promise<boolean> {
  const { read, change } = flowRecords(flow, registry);
  const repeats = nodesOf(flow).some(({ node }) => node.type === 'loop' || node.type === 'map');
  const worksOff = repeats && [...read].some((object) => change.has(object));
  if (status !== 'pending' || !worksOff) return false;
  await transaction.takeTurn(`runs ${flow.name}`, organizationId);
  const begun = await transaction
    .table(RUNS)
    .first(
      { flow: flow.name, organizationId, finishedAt: null, status: ['running', 'retrying'] },
      { only: ['id'] },
    );
  return begun !== undefined;
}
