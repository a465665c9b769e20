import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { SecondFactorEvent } from '@objectsmith/spec';

const { label, text, flag, integer, json, optional } = COLUMNS;

/** The model `twoFactor` of better-auth's plugin, which knows the columns up to `verified`. */
export const SECOND_FACTORS = defineTable({
  name: 'sys_second_factor',
  since: 11,
  columns: {
    id: label(),
    userId: label(),
    /** Encrypted with the environment's secret. */
    secret: text(),
    /** The hashes of those that are left, as JSON. */
    backupCodes: text(),
    /** It counts only once its user has given a code. */
    verified: flag(),
    /** The wrong codes since the last right one, and those that are being checked. */
    guesses: optional(integer()),
    guessedAt: optional(label()),
    /** The hashes of the last minutes' codes, each with the time at which it was given. */
    spentCodes: optional(json<Record<string, number>>()),
  },
  unique: [['userId']],
});

export type FactorRow = RowOf<typeof SECOND_FACTORS>;

/** The organizations that require a second factor. */
export const SECOND_FACTOR_RULES = defineTable({
  name: 'sys_second_factor_rule',
  since: 11,
  columns: { organizationId: label(), createdAt: label() },
  primaryKey: ['organizationId'],
});

/** The audit. What an admin did has their organization, and what concerns an account has its user. */
export const SECOND_FACTOR_EVENTS = defineTable({
  name: 'sys_second_factor_event',
  since: 11,
  columns: {
    id: label(),
    kind: label<SecondFactorEvent['kind']>(),
    organizationId: optional(label()),
    userId: optional(label()),
    createdBy: optional(label()),
    createdAt: label(),
  },
  indexes: [
    ['organizationId', 'createdAt'],
    ['userId', 'createdAt'],
  ],
});
