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

export const ARCHIVE: readonly ArchivePart[] = [
  travels(LINES, { ...RECORD, userId: 'user', managerUserId: 'user' }),
  travels(MANAGER_PAIRS, { ...PAIR, above: 'user', below: 'user' }),
  travels(UNITS, {
    ...GROUP,
    code: 'value',
    kind: 'value',
    parentBusinessUnitId: 'id',
    active: 'value',
  }),
  travels(UNIT_PAIRS, { ...PAIR, above: 'id', below: 'id' }),
  travels(UNIT_MEMBERS, { ...RECORD, businessUnitId: 'id', userId: 'user' }),
  travels(TEAMS, GROUP),
  travels(TEAM_MEMBERS, { ...RECORD, teamId: 'id', userId: 'user' }),
  travels(
    SHARES,
    {
      id: 'id',
      organizationId: 'organization',
      tableId: 'table',
      recordId: 'id',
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
