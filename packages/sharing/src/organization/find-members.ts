import { and, column, or, type Store } from '@objectsmith/driver-sql';
import { LINES } from '../tables.js';
import { is, knownAs, ofTeams, ofUnits } from './groups.js';

/** The user whom a member reports to. */
export async function managerOf(
  store: Store,
  organizationId: string,
  userId: string,
): Promise<string | undefined> {
  return (await store.table(LINES).first({ organizationId, userId }))?.managerUserId;
}

/** The users in some teams, or in some units and those below them, each named as in a rule. */
export async function membersOfGroups(
  store: Store,
  organizationId: string,
  kind: 'team' | 'unit',
  names: readonly string[],
): Promise<string[]> {
  const groups = or(...names.map(knownAs));
  const { table, where } = kind === 'team' ? ofTeams(groups) : ofUnits(groups, { below: true });
  const guard = and(is('organization_id', organizationId), where);
  const rows = await store.records.select({ table, columns: [column('user_id')], guard });
  return rows.flat().map(String);
}
