import { z } from 'zod';
import { AddressTextSchema, UserSchema } from '../schemas/identity.js';
import type { Route } from './route.js';

const DoneSchema = z.object({ status: z.literal(true) });
const IN_ORGANIZATION = { organizationId: z.string().optional() };

/** An account without a password sends none. */
const ConfirmationSchema = z.object({ password: z.string().optional() });

const SecondFactorEventSchema = z.object({
  id: z.string(),
  kind: z.enum([
    'enabled',
    'disabled',
    'reset',
    'backup_code_used',
    'backup_codes_replaced',
    'locked',
    'required',
    'made_optional',
  ]),
  /** The names of whose factor it is, and of who acted. Null for nobody, or for someone who is erased. */
  user: z.string().nullable(),
  actor: z.string().nullable(),
  createdAt: z.string(),
});

export type SecondFactorEvent = z.infer<typeof SecondFactorEventSchema>;

/** Their answers hold secrets, so none leaves a receipt. */
const OF_ACCOUNT = { method: 'POST', access: 'user', scope: 'never', receipt: 'none' } as const;

const OF_ORGANIZATION = { access: ['manage_users', 'manage_org_users'], scope: 'never' } as const;

const TAKES_CODE = {
  method: 'POST',
  access: 'public',
  scope: 'any',
  receipt: 'none',
  body: z.object({
    code: z.string().max(100),
    /** From the answer to the sign-in, for a caller who keeps no cookies. */
    challenge: z.string().max(1000).optional(),
  }),
  response: z.object({ token: z.string(), user: UserSchema }),
} as const;

export const SECOND_FACTOR_ROUTES = {
  getTwoFactor: {
    method: 'GET',
    path: '/auth/two-factor/status',
    summary: "Says how the caller's second factor stands, and what has happened to it.",
    access: 'user',
    scope: 'never',
    response: z.object({
      isEnabled: z.boolean(),
      /** The session has yet to give a code. */
      needsCode: z.boolean(),
      /** Wrong codes have locked it, for devices that are not known. */
      isLocked: z.boolean(),
      hasPassword: z.boolean(),
      backupCodesLeft: z.int(),
      /** The ids of the caller's organizations that require one. */
      requiredBy: z.array(z.string()),
      events: z.array(SecondFactorEventSchema),
    }),
  },
  enableTwoFactor: {
    ...OF_ACCOUNT,
    path: '/auth/two-factor/enable',
    summary: 'Makes a key for an authenticator app, and backup codes. The first code turns it on.',
    body: ConfirmationSchema.extend({
      method: z.literal('totp').optional(),
      /** What the app calls the entry. By default, the server's host name. */
      issuer: z
        .string()
        .regex(/^[^\p{C}:]{1,100}$/u, 'An issuer has 1 to 100 characters, and no colon')
        .optional(),
    }),
    response: z.object({
      method: z.literal('totp'),
      totpURI: z.string(),
      backupCodes: z.array(z.string()),
    }),
  },
  verifyTotp: {
    ...TAKES_CODE,
    path: '/auth/two-factor/verify-totp',
    summary: "Takes a code of the authenticator app, to finish a sign-in or the app's setup.",
  },
  verifyBackupCode: {
    ...TAKES_CODE,
    path: '/auth/two-factor/verify-backup-code',
    summary: 'Finishes a sign-in with a backup code.',
  },
  generateBackupCodes: {
    ...OF_ACCOUNT,
    path: '/auth/two-factor/generate-backup-codes',
    summary: "Replaces the caller's backup codes.",
    body: ConfirmationSchema,
    response: DoneSchema.extend({ backupCodes: z.array(z.string()) }),
  },
  disableTwoFactor: {
    ...OF_ACCOUNT,
    path: '/auth/two-factor/disable',
    summary: "Turns the caller's second factor off.",
    body: ConfirmationSchema,
    response: DoneSchema,
  },
  resetTwoFactor: {
    ...OF_ORGANIZATION,
    method: 'POST',
    path: '/auth/admin/reset-two-factor',
    summary: "Takes a member's second factor away, and signs them out.",
    body: z.object({
      ...IN_ORGANIZATION,
      /** An address or an id. */
      user: AddressTextSchema,
    }),
    response: DoneSchema,
  },
  getTwoFactorRule: {
    ...OF_ORGANIZATION,
    method: 'GET',
    path: '/auth/organization/two-factor',
    summary: 'Says whether an organization requires a second factor, and whom that affects.',
    query: z.object(IN_ORGANIZATION),
    response: z.object({
      isRequired: z.boolean(),
      /** How many members have none, and how many of their API keys a requirement stops. */
      without: z.object({ members: z.int(), keys: z.int() }),
      events: z.array(SecondFactorEventSchema),
    }),
  },
  setTwoFactorRule: {
    ...OF_ORGANIZATION,
    method: 'POST',
    path: '/auth/organization/two-factor',
    summary: "Requires a second factor of an organization's members, or stops doing so.",
    body: z.object({ ...IN_ORGANIZATION, isRequired: z.boolean() }),
    response: DoneSchema,
  },

  listSessions: {
    method: 'GET',
    path: '/auth/list-sessions',
    summary: 'Lists where the caller is signed in, newest first.',
    access: 'user',
    scope: 'never',
    response: z.array(
      z.object({
        id: z.string(),
        /** The id again, where better-auth's clients look for what to revoke. It signs nobody in. */
        token: z.string(),
        userId: z.string(),
        isCurrent: z.boolean(),
        userAgent: z.string().nullable(),
        ipAddress: z.string().nullable(),
        createdAt: z.string(),
        updatedAt: z.string(),
        expiresAt: z.string(),
      }),
    ),
  },
  revokeSession: {
    ...OF_ACCOUNT,
    path: '/auth/revoke-session',
    summary: "Ends one of the caller's sessions.",
    body: z.object({ token: z.string().regex(/^[\w-]{1,200}$/, 'Expected a session’s token') }),
    response: DoneSchema,
  },
  revokeOtherSessions: {
    ...OF_ACCOUNT,
    path: '/auth/revoke-other-sessions',
    summary: "Ends all the caller's sessions but this one.",
    response: DoneSchema,
  },
} as const satisfies Record<string, Route>;
