import { COLUMNS, defineTable, type RowOf, type Table } from '@objectsmith/driver-sql';
import { ORGANIZATION_DEFINITIONS, type AccessLevel } from '@objectsmith/spec';

const { label, text, flag, integer, optional } = COLUMNS;
const { line, unit, unitMember, team, teamMember } = ORGANIZATION_DEFINITIONS;

/** A row that `/data` serves has the fields that every record has. */
const RECORD = {
  id: label(),
  organizationId: label(),
  ownerId: optional(label()),
  createdAt: label(),
  createdBy: optional(label()),
  updatedAt: label(),
  updatedBy: optional(label()),
};

const LISTED = ['organizationId', 'createdAt', 'id'];

export const LINES = defineTable({
  name: line.name,
  since: 9,
  columns: { ...RECORD, userId: label(), managerUserId: label() },
  unique: [['organizationId', 'userId']],
  indexes: [LISTED, ['organizationId', 'managerUserId', 'createdAt']],
});

export const UNITS = defineTable({
  name: unit.name,
  since: 9,
  columns: {
    ...RECORD,
    name: label(),
    code: optional(label()),
    kind: optional(label()),
    parentBusinessUnitId: optional(label()),
    active: flag(),
    externalId: optional(label()),
  },
  unique: [['organizationId', 'externalId']],
  indexes: [LISTED, ['organizationId', 'parentBusinessUnitId', 'createdAt']],
});

export const UNIT_MEMBERS = defineTable({
  name: unitMember.name,
  since: 9,
  columns: { ...RECORD, businessUnitId: label(), userId: label() },
  unique: [['organizationId', 'businessUnitId', 'userId']],
  indexes: [LISTED, ['userId', 'organizationId', 'businessUnitId']],
});

export const TEAMS = defineTable({
  name: team.name,
  since: 9,
  columns: { ...RECORD, name: label(), externalId: optional(label()) },
  unique: [['organizationId', 'externalId']],
  indexes: [LISTED],
});

export const TEAM_MEMBERS = defineTable({
  name: teamMember.name,
  since: 9,
  columns: { ...RECORD, teamId: label(), userId: label() },
  unique: [['organizationId', 'teamId', 'userId']],
  indexes: [LISTED, ['userId', 'organizationId', 'teamId']],
});

const PAIRS = {
  since: 9,
  columns: { organizationId: label(), above: label(), below: label(), levels: integer() },
  primaryKey: ['above', 'organizationId', 'below'],
  indexes: [['organizationId'], ['below', 'organizationId', 'above']],
};

/** Each member with each manager above them. The transaction that changes a reporting line changes these too. */
export const MANAGER_PAIRS = defineTable({ ...PAIRS, name: 'sys_manager_pair' });

/** The same for units. Nothing leads up from an inactive one. */
export const UNIT_PAIRS = defineTable({ ...PAIRS, name: 'sys_business_unit_pair' });

export type Pairs = typeof MANAGER_PAIRS;

export const SHARES = defineTable({
  name: 'sys_record_share',
  since: 9,
  columns: {
    id: label(),
    organizationId: label(),
    tableId: label(),
    recordId: label(),
    /** A restored record has the same one. A new record that takes the id has not, and inherits no share. */
    recordCreatedAt: label(),
    userId: label(),
    accessLevel: label<AccessLevel>(),
    reason: optional(text()),
    grantedBy: optional(label()),
    createdAt: label(),
    /** When a sweep first found its record gone. */
    missingSince: optional(label()),
  },
  indexes: [['organizationId'], ['recordId', 'tableId'], ['userId', 'tableId', 'recordId']],
});

export type ShareRow = RowOf<typeof SHARES>;

/** A row for how an organization is built, and one for each member's shares. Each change gives it a new `stamp`. */
export const STAMPS = defineTable({
  name: 'sys_sharing_stamp',
  since: 9,
  columns: { id: label(), organizationId: label(), stamp: label() },
  indexes: [['organizationId']],
});

export const SHARING_TABLES: readonly Table[] = [
  LINES,
  UNITS,
  UNIT_MEMBERS,
  TEAMS,
  TEAM_MEMBERS,
  MANAGER_PAIRS,
  UNIT_PAIRS,
  SHARES,
  STAMPS,
];
