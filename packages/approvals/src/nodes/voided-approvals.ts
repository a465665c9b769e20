import type { Frame, WaitScene } from '@objectsmith/automation';
import { activeMembers } from '@objectsmith/identity';
import { usersIn, withSeats } from '../requests/seats.js';
import { REQUESTS } from '../tables.js';
import type { Grounds } from './grounds-of.js';

/** The approvals of one node, which a new request needs again as a group of its own. */
export interface Voided {
  group: string;
  count: number;
  /** Those who gave them, and still have access. */
  userIds: string[];
}

/**
 * What a resubmission voids: the approvals that parallel branches have given to the record as it was. Those branches have
 * gone on, and no edge can lead back into them.
 */
export async function voidedApprovals(
  { branches }: Frame,
  { transaction, run }: WaitScene,
  { organizationId, tableId, recordId }: Grounds,
): Promise<Voided[]> {
  const requests = await transaction
    .table(REQUESTS)
    .find({ runId: run.id, tableId, recordId }, { orderBy: ['createdAt', 'id'] });
  const beside = requests.filter(({ terms }) =>
    Object.entries(terms.branches ?? {}).some(([fork, at]) => (branches[fork] ?? at) !== at),
  );
  const latest = new Map(
    beside.map((each) => [JSON.stringify([each.flow, each.nodeId, each.terms.branches]), each]),
  );
  const approved = [...latest.values()].filter(({ status }) => status === 'approved');
  const voided: Voided[] = [];
  for (const [at, { seats }] of (await withSeats(transaction, approved)).entries()) {
    const count = seats.filter(({ state }) => state === 'approved').length;
    if (count === 0) continue;
    const userId = usersIn(seats, 'approved');
    const userIds = await activeMembers(transaction, organizationId, { userId });
    voided.push({ group: `(again ${at + 1})`, count, userIds });
  }
  return voided;
}
