import type { Table } from '@objectsmith/driver-sql';
import type { OnLeaving } from '@objectsmith/identity';
import { reorganize, stampIdOf } from '../stamps.js';
import { SHARES, STAMPS, TEAM_MEMBERS, UNIT_MEMBERS } from '../tables.js';
import { closeGap } from './reporting-lines.js';

/** Someone who joins again has no manager, no unit, no team and no share. What they shared with others stays. */
export const onLeaving: OnLeaving = async (transaction, { organizationId, userId }) => {
  await reorganize(transaction, organizationId);
  await closeGap(transaction, organizationId, userId);
  const theirs = { organizationId, userId };
  const tables: Table<typeof theirs>[] = [UNIT_MEMBERS, TEAM_MEMBERS, SHARES];
  for (const table of tables) await transaction.table(table).delete(theirs);
  await transaction.table(STAMPS).delete({ id: stampIdOf(organizationId, userId) });
};
