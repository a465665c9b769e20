import { staysBehind, travels, type ArchivePart } from '@objectsmith/feature';
import { withRecords } from './shares/orphans.js';
import {
  LINES,
  MANAGER_PAIRS,
  SHARES,
  STAMPS,
  TEAM_MEMBERS,
  TEAMS,
  UNIT_MEMBERS,
  UNIT_PAIRS,
  UNITS,
} from './tables.js';

const RECORD = {
  id: 'id',
  organizationId: 'organization',
  ownerId: 'user',
  createdAt: 'value',
  createdBy: 'user',
  updatedAt: 'value',
  updatedBy: 'user',
} as const;

const GROUP = { ...RECORD, name: 'value', externalId: 'value' } as const;
const PAIR = { organizationId: 'organization', levels: 'value' } as const;

/** A rule may name a unit or a team by its id. If it gets another, it stays known by the old one. */
function keepName<Row extends { id: string; externalId: string | null }>(
  row: Row,
  _: unknown,
  { id }: Row,
): Row {
  return row.id === id ? row : { ...row, externalId: row.externalId ?? id };
}

export const ARCHIVE: readonly ArchivePart[] = [
  travels(LINES, { ...RECORD, userId: 'user', managerUserId: 'user' }),
  travels(MANAGER_PAIRS, { ...PAIR, above: 'user', below: 'user' }, { follows: LINES }),
  travels(
    UNITS,
    {
      ...GROUP,
      code: 'value',
      kind: 'value',
      parentBusinessUnitId: UNITS,
      active: 'value',
    },
    { arrive: keepName },
  ),
  travels(UNIT_PAIRS, { ...PAIR, above: UNITS, below: UNITS }, { follows: UNITS }),
  travels(UNIT_MEMBERS, { ...RECORD, businessUnitId: UNITS, userId: 'user' }),
  travels(TEAMS, GROUP, { arrive: keepName }),
  travels(TEAM_MEMBERS, { ...RECORD, teamId: TEAMS, userId: 'user' }),
  travels(
    SHARES,
    {
      id: 'id',
      organizationId: 'organization',
      tableId: 'table',
      recordId: 'record',
      recordCreatedAt: 'value',
      userId: 'user',
      accessLevel: 'value',
      reason: 'value',
      grantedBy: 'user',
      createdAt: 'value',
      missingSince: 'value',
    },
    { leave: withRecords },
  ),
  staysBehind('Stamps only tell a node that what it looked up is out of date.', STAMPS),
];
