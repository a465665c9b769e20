import { z } from 'zod';
import { DelegationSchema } from '../schemas/admin-scope.js';
import { FIELD_TYPES } from '../schemas/field-types.js';
import {
  AddressTextSchema,
  RungSchema,
  EmailSchema,
  InvitationSchema,
  MemberSchema,
  OrganizationSchema,
  PasswordSchema,
  RoleSchema,
  SlugSchema,
  UserSchema,
} from '../schemas/identity.js';
import { KeyTermsSchema } from '../schemas/key-scope.js';
import { OpenerSchema } from '../schemas/opener.js';
import { TimeZoneSchema } from '../schemas/time-zone.js';
import { KEY_ROUTES } from './key-routes.js';
import { CountSchema, StorableTextSchema, SuccessSchema, type Route } from './route.js';

/** Either of these lets a caller manage an organization's members. */
export const USER_MANAGERS = ['manage_users', 'manage_org_users'] as const;
const IN_ORGANIZATION = { organizationId: z.string().optional() };
const LabelSchema = StorableTextSchema.trim().min(1).max(200);
const SignedInSchema = z.object({ token: z.string().nullable(), user: UserSchema });

/** The password was right, and a code has to follow. */
const ChallengeSchema = z.object({
  twoFactorRedirect: z.literal(true),
  twoFactorMethods: z.array(z.string()),
  challenge: z.string(),
});

export const IDENTITY_ROUTES = {
  signIn: {
    method: 'POST',
    path: '/auth/sign-in/email',
    summary: 'Signs in, with a token in the answer and a cookie, or asks for the second factor.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    body: z.object({
      email: AddressTextSchema,
      password: z.string(),
      rememberMe: z.boolean().optional(),
    }),
    response: z.union([SignedInSchema, ChallengeSchema]),
  },
  signUp: {
    method: 'POST',
    path: '/auth/sign-up/email',
    summary: 'Creates an account. It takes an invitation, unless sign-up is open.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    body: z.object({
      email: EmailSchema,
      password: PasswordSchema,
      name: LabelSchema,
      invitationId: z.string().optional(),
    }),
    response: SignedInSchema,
  },
  signOut: {
    method: 'POST',
    path: '/auth/sign-out',
    summary: 'Ends the session.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    response: SuccessSchema,
  },
  getSession: {
    method: 'GET',
    path: '/auth/get-session',
    summary: 'Reads the session; `null` without one.',
    access: 'public',
    scope: 'any',
    response: z
      .object({
        session: z.object({
          activeOrganizationId: z.string().nullable(),
          expiresAt: z.string(),
          /** What has vouched for a second factor in this session. */
          secondFactor: z.enum(['code', 'provider']).nullable(),
          /** The one organization that this session opens, if that one's own provider began it. */
          confinedTo: z.string().nullable(),
        }),
        user: UserSchema.extend({ emailVerified: z.boolean(), twoFactorEnabled: z.boolean() }),
      })
      .nullable(),
  },
  changePassword: {
    method: 'POST',
    path: '/auth/change-password',
    summary: "Changes the caller's password.",
    access: 'user',
    scope: 'never',
    receipt: 'none',
    body: z.object({
      currentPassword: z.string(),
      newPassword: z.string(),
      revokeOtherSessions: z.boolean().optional(),
    }),
    response: SignedInSchema,
  },
  createUser: {
    method: 'POST',
    path: '/auth/admin/create-user',
    summary: 'Creates a user as a member of an organization.',
    access: USER_MANAGERS,
    scope: 'never',
    body: z.object({
      ...IN_ORGANIZATION,
      email: EmailSchema,
      password: PasswordSchema,
      name: LabelSchema.optional(),
      role: RoleSchema.default('member'),
    }),
    response: z.object({ user: UserSchema, organizationId: z.string() }),
    wrapped: true,
  },
  createOrganization: {
    method: 'POST',
    path: '/auth/organization/create',
    summary: 'Creates an organization, owned by the caller. Only under a wall.',
    access: 'operator',
    scope: 'never',
    body: z.object({
      name: LabelSchema,
      slug: SlugSchema,
      timeZone: TimeZoneSchema.optional(),
      keepCurrentActiveOrganization: z.boolean().optional(),
    }),
    response: OrganizationSchema,
  },
  updateOrganization: {
    method: 'POST',
    path: '/auth/organization/update',
    summary: "Sets an organization's time zone. It takes the role of an admin there.",
    access: ['manage_users', 'manage_org_users'],
    scope: 'never',
    body: z.object({ ...IN_ORGANIZATION, data: z.strictObject({ timeZone: TimeZoneSchema }) }),
    response: OrganizationSchema,
  },
  setActiveOrganization: {
    method: 'POST',
    path: '/auth/organization/set-active',
    summary: "Chooses the session's organization; `null` chooses none.",
    access: 'user',
    scope: 'never',
    receipt: 'none',
    body: z
      .object({
        organizationId: z.string().nullable().optional(),
        organizationSlug: z.string().optional(),
      })
      .refine(
        (body) => body.organizationId !== undefined || body.organizationSlug !== undefined,
        'Give "organizationId" or "organizationSlug"',
      ),
    response: OrganizationSchema.nullable(),
  },
  listOrganizations: {
    method: 'GET',
    path: '/auth/organization/list',
    summary: "Lists the caller's organizations.",
    access: 'user',
    scope: 'never',
    response: z.array(OrganizationSchema),
  },
  listMembers: {
    method: 'GET',
    path: '/auth/organization/list-members',
    summary: "Lists an organization's members.",
    access: 'user',
    scope: 'never',
    query: z.object({
      ...IN_ORGANIZATION,
      limit: CountSchema.optional(),
      offset: CountSchema.optional(),
    }),
    response: z.object({
      members: z.array(
        MemberSchema.extend({
          user: UserSchema,
          /** Absent for a member who has access. */
          state: z.enum(['deactivated', 'erasing']).optional(),
          /** Only an admin is told. */
          twoFactorEnabled: z.boolean().optional(),
        }),
      ),
      total: z.int(),
    }),
  },
  inviteMember: {
    method: 'POST',
    path: '/auth/organization/invite-member',
    summary: 'Makes an invitation, and mails its link. Its `id` is the secret that joining takes.',
    access: USER_MANAGERS,
    scope: 'never',
    body: z.object({
      ...IN_ORGANIZATION,
      email: EmailSchema,
      role: RoleSchema.default('member'),
      sendEmail: z.boolean().default(true),
    }),
    response: InvitationSchema.extend({ isMailed: z.boolean() }),
  },
  listInvitations: {
    method: 'GET',
    path: '/auth/organization/list-invitations',
    summary: 'Lists the invitations that nobody has accepted, newest first, without their secrets.',
    access: USER_MANAGERS,
    scope: 'never',
    query: z.object(IN_ORGANIZATION),
    response: z.array(InvitationSchema.omit({ id: true })),
  },
  withdrawInvitation: {
    method: 'POST',
    path: '/auth/organization/withdraw-invitation',
    summary: 'Ends the invitation to an address.',
    access: USER_MANAGERS,
    scope: 'never',
    body: z.object({ ...IN_ORGANIZATION, email: EmailSchema }),
    response: SuccessSchema,
  },
  previewInvitation: {
    method: 'POST',
    path: '/auth/organization/preview-invitation',
    summary: 'Says what an open invitation is for, to whoever has its secret and its address.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    body: z.object({ invitationId: z.string(), email: EmailSchema }),
    response: z.object({ organizationName: z.string(), role: RoleSchema }),
  },
  acceptInvitation: {
    method: 'POST',
    path: '/auth/organization/accept-invitation',
    summary: 'Joins an organization, and makes it the active one.',
    access: 'user',
    scope: 'never',
    body: z.object({ invitationId: z.string() }),
    response: z.object({ invitation: InvitationSchema, member: MemberSchema }),
  },
  removeMember: {
    method: 'POST',
    path: '/auth/organization/remove-member',
    summary: 'Ends a membership, with its grants and API keys.',
    access: USER_MANAGERS,
    scope: 'never',
    body: z.object({ ...IN_ORGANIZATION, memberIdOrEmail: AddressTextSchema }),
    response: z.object({ member: MemberSchema }),
  },
  updateMemberRole: {
    method: 'POST',
    path: '/auth/organization/update-member-role',
    summary: "Changes a member's role.",
    access: USER_MANAGERS,
    scope: 'never',
    body: z.object({ ...IN_ORGANIZATION, memberId: z.string(), role: RoleSchema }),
    response: MemberSchema,
  },
  getMyPermissions: {
    method: 'GET',
    path: '/auth/me/permissions',
    summary: 'Says what the caller may do in the active organization.',
    access: 'user',
    scope: 'any',
    response: z.object({
      userId: z.string(),
      tenantId: z.string().nullable(),
      posture: RungSchema,
      positions: z.array(z.string()),
      permissionSets: z.array(z.string()),
      objects: z.record(z.string(), z.record(z.string(), z.boolean())),
      fields: z.record(z.string(), z.object({ readable: z.boolean(), editable: z.boolean() })),
      /** For each formula and roll-up, the type as which it is filtered and sorted, or why it cannot be. */
      computed: z.record(
        z.string(),
        z.union([
          z.object({ type: z.enum(FIELD_TYPES), scale: z.int().optional() }),
          z.object({ refusal: z.string() }),
        ]),
      ),
      systemPermissions: z.array(z.string()),
      /** What the caller may grant by an `adminScope`. */
      delegations: z.array(DelegationSchema),
      /** The API key that asks, if one does. */
      key: KeyTermsSchema.optional(),
    }),
  },
  ...KEY_ROUTES,
  explainAccess: {
    method: 'POST',
    path: '/security/explain',
    summary: 'Says, layer by layer, why a user may or may not do something.',
    access: 'user',
    scope: 'never',
    receipt: 'none',
    body: z.object({
      object: z.string(),
      operation: z.enum([
        'read',
        'create',
        'update',
        'delete',
        'transfer',
        'export',
        'edit',
        'select',
        'insert',
      ]),
      userId: z.string().optional(),
      recordId: z.string().optional(),
    }),
    response: z.object({
      allowed: z.boolean(),
      layers: z.array(
        z.object({
          layer: z.enum(['object', 'wall', 'sharing', 'rows', 'fields']),
          verdict: z.enum(['grants', 'denies', 'narrows', 'neutral']),
          detail: z.string(),
          /** In the layer `sharing`: what opens the record or, without one, what may open some. */
          openedBy: z.array(OpenerSchema).optional(),
        }),
      ),
    }),
  },
} as const satisfies Record<string, Route>;
