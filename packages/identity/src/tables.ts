import type { Powers } from '@objectsmith/core';
import {
  COLUMNS,
  defineTable,
  type Migration,
  type RowOf,
  type Table,
} from '@objectsmith/driver-sql';
import type { Invitation, KeyScope, RemovedOrganization, Role } from '@objectsmith/spec';
import {
  SECOND_FACTOR_EVENTS,
  SECOND_FACTOR_RULES,
  SECOND_FACTORS,
} from './second-factor/tables.js';

const { label, text, flag, integer, json, optional } = COLUMNS;

const STAMPED = { id: label(), createdAt: label(), updatedAt: label() };

export const USERS = defineTable({
  name: 'sys_user',
  since: 2,
  columns: {
    ...STAMPED,
    name: label(),
    email: label(),
    emailVerified: flag(),
    image: optional(text()),
    isOperator: flag(),
  },
  unique: [['email']],
});

/** How a session was opened. */
const OPENING = {
  /** `password`, or the name that a feature gives its way in. Null for a password before format 11. */
  method: optional(label()),
  /** The identity provider that opened it. */
  providerId: optional(label()),
  /** What has vouched for a second factor: a `code` of the user's own, or the `provider` that signed them in. */
  secondFactor: optional(label<'code' | 'provider'>()),
  /** The one organization that it reaches, if only that has vouched for the user. */
  confinedTo: optional(label()),
};

export const SESSIONS = defineTable({
  name: 'sys_session',
  since: 2,
  columns: {
    ...STAMPED,
    userId: label(),
    /** A hash of the token. */
    token: label(),
    expiresAt: label(),
    activeOrganizationId: optional(label()),
    ipAddress: optional(label()),
    userAgent: optional(text()),
    ...OPENING,
  },
  unique: [['token']],
  indexes: [['userId']],
});

export type SessionRow = RowOf<typeof SESSIONS>;

export const SESSION_OPENINGS: Migration = {
  format: 11,
  former: SESSIONS,
  adds: OPENING,
  drops: [],
  run: () => Promise.resolve(),
};

/** What better-auth keeps for some minutes, between the steps of a sign-in. */
export const VERIFICATIONS = defineTable({
  name: 'sys_verification',
  since: 11,
  columns: {
    ...STAMPED,
    /** A hash. */
    identifier: label(),
    /** For a sign-in that waits for its code, the user's id. For a known device's wrong code, nothing. */
    value: text(),
    expiresAt: label(),
  },
  indexes: [['identifier']],
});

export const ACCOUNTS = defineTable({
  name: 'sys_account',
  since: 2,
  columns: {
    ...STAMPED,
    userId: label(),
    accountId: label(),
    providerId: label(),
    password: optional(label()),
    /** Whether it goes back to the operator, to a provider that they trust or to a reset, and so not to a tenant or a stranger. */
    isVouched: optional(flag()),
  },
  indexes: [['userId']],
});

/** Nothing tells who chose the passwords that are stored, so none is vouched for. */
export const VOUCH_FOR_PASSWORDS: Migration = {
  format: 11,
  former: ACCOUNTS,
  adds: { isVouched: ACCOUNTS.columns.isVouched },
  drops: [],
  run: () => Promise.resolve(),
};

export const ORGANIZATIONS = defineTable({
  name: 'sys_organization',
  since: 2,
  columns: { id: label(), name: label(), slug: label(), createdAt: label() },
  unique: [['slug']],
});

/** Organizations that can still be restored, or are being erased. They have left `sys_organization`, so nothing finds them. */
export const REMOVED_ORGANIZATIONS = defineTable({
  name: 'sys_removed_organization',
  since: 9,
  columns: {
    ...ORGANIZATIONS.columns,
    removedAt: label(),
    eraseAt: label(),
    state: label<RemovedOrganization['state']>(),
    failure: optional(text()),
  },
  unique: [['slug']],
});

/** The zones that organizations have chosen, by their ids. Each choice has the next `revision`, so a node reads only what is new. */
export const TIME_ZONES = defineTable({
  name: 'sys_time_zone',
  since: 8,
  columns: { id: label(), timeZone: label(), revision: integer() },
  indexes: [['revision']],
});

export const MEMBERS = defineTable({
  name: 'sys_member',
  since: 2,
  columns: {
    id: label(),
    organizationId: label(),
    userId: label(),
    role: label<Role>(),
    createdAt: label(),
  },
  unique: [['organizationId', 'userId']],
  indexes: [['userId']],
});

/** Who has left an organization. Its records still show their name. */
export const FORMER_MEMBERS = defineTable({
  name: 'sys_former_member',
  since: 5,
  columns: { organizationId: label(), userId: label() },
  primaryKey: ['organizationId', 'userId'],
});

/** The members who have no access. A row without an organization is for a whole account. */
export const DEACTIVATIONS = defineTable({
  name: 'sys_deactivation',
  since: 9,
  columns: {
    organizationId: label(),
    userId: label(),
    /** One that is `erasing` goes when the erasure ends, and no sooner. */
    state: label<'deactivated' | 'erasing'>(),
    /** Who is getting their records. */
    heirId: optional(label()),
  },
  primaryKey: ['organizationId', 'userId'],
  indexes: [['userId']],
});

export const INVITATIONS = defineTable({
  name: 'sys_invitation',
  since: 2,
  columns: {
    /** A hash of the invitation's secret. */
    id: label(),
    organizationId: label(),
    email: label(),
    role: label<Role>(),
    status: label<Invitation['status']>(),
    inviterId: label(),
    expiresAt: label(),
    createdAt: label(),
  },
  indexes: [['organizationId', 'email']],
});

export const API_KEYS = defineTable({
  name: 'sys_api_key',
  since: 2,
  columns: {
    id: label(),
    userId: label(),
    organizationId: label(),
    name: label(),
    prefix: label(),
    hash: label(),
    expiresAt: optional(label()),
    createdAt: label(),
    /** Null where a key is not limited in that way. Objects go by the ids of their tables. */
    scopes: optional(json<KeyScope[]>()),
    objects: optional(json<string[]>()),
    /** That of the session that made it. */
    ceiling: optional(json<Powers>()),
  },
  unique: [['hash']],
  indexes: [['userId', 'organizationId']],
});

export type ApiKeyRow = RowOf<typeof API_KEYS>;

/** What history needs of a key, also once that is revoked. */
export const KEY_NAMES = defineTable({
  name: 'sys_api_key_name',
  since: 11,
  columns: {
    id: label(),
    organizationId: label(),
    userId: label(),
    name: label(),
    /** For a key from before history named keys: since when it does. */
    namedSince: optional(label()),
    createdAt: label(),
  },
  indexes: [['organizationId'], ['userId']],
});

/** A grant is a record too, so it has the fields that every record has. */
const GRANTS = {
  since: 2,
  columns: {
    ...STAMPED,
    organizationId: label(),
    ownerId: optional(label()),
    createdBy: optional(label()),
    updatedBy: optional(label()),
    userId: label(),
    name: label(),
    validFrom: optional(label()),
    validUntil: optional(label()),
  },
  indexes: [['userId', 'organizationId'], ['organizationId', 'createdAt', 'id'], ['name']],
};

/** The table that holds each type of grant. */
export const GRANT_TABLES = {
  permission: defineTable({ ...GRANTS, name: 'sys_user_permission_set' }),
  position: defineTable({ ...GRANTS, name: 'sys_user_position' }),
};

export type GrantRow = RowOf<typeof GRANT_TABLES.permission>;

export const IDENTITY_TABLES: readonly Table[] = [
  USERS,
  SESSIONS,
  VERIFICATIONS,
  SECOND_FACTORS,
  SECOND_FACTOR_RULES,
  SECOND_FACTOR_EVENTS,
  ACCOUNTS,
  ORGANIZATIONS,
  REMOVED_ORGANIZATIONS,
  TIME_ZONES,
  MEMBERS,
  FORMER_MEMBERS,
  DEACTIVATIONS,
  INVITATIONS,
  API_KEYS,
  KEY_NAMES,
  ...Object.values(GRANT_TABLES),
];
