import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { AddressTextSchema, OrganizationSchema } from '../schemas/identity.js';
import {
  RemovalPlanSchema,
  RemovedOrganizationSchema,
  UserErasurePlanSchema,
} from '../schemas/removal.js';
import { FlagSchema, StorableTextSchema, type Route } from './route.js';

/** They may stand in the query or in the body. */
const ConfirmationSchema = z.strictObject({
  dryRun: FlagSchema.optional(),
  force: FlagSchema.optional(),
});

export type Confirmation = z.infer<typeof ConfirmationSchema>;

const OF_ORGANIZATION = { organizationId: StorableTextSchema.max(255) };

const IdOrEmailSchema = AddressTextSchema.pipe(StorableTextSchema);

const NamedUserSchema = z.strictObject({
  /** Their id, or their address. */
  user: IdOrEmailSchema,
  organizationId: OF_ORGANIZATION.organizationId.optional(),
  /** For the operator: the whole account, in every organization. */
  everywhere: z.boolean().optional(),
});

export type NamedUser = z.infer<typeof NamedUserSchema>;

const MANAGES_USER = {
  method: 'POST',
  access: ['manage_users', 'manage_org_users'],
  scope: 'never',
  body: NamedUserSchema,
  response: z.object({ userId: z.string() }),
} as const;

export const REMOVAL_ROUTES = {
  deleteOrganization: {
    method: 'POST',
    path: '/auth/organization/delete',
    summary:
      'Removes an organization, for its owner or the operator. Unless it is empty, it takes `force`.',
    access: 'user',
    scope: 'never',
    receipt: 'none',
    query: ConfirmationSchema,
    body: ConfirmationSchema.extend(OF_ORGANIZATION),
    plan: RemovalPlanSchema,
    response: RemovedOrganizationSchema,
  },
  listRemovedOrganizations: {
    method: 'GET',
    path: '/auth/organization/list-removed',
    summary: 'Lists the removed organizations that are not erased yet.',
    access: 'operator',
    scope: 'never',
    response: z.array(RemovedOrganizationSchema),
  },
  restoreOrganization: {
    method: 'POST',
    path: '/auth/organization/restore',
    summary: 'Brings a removed organization back whole.',
    access: 'operator',
    scope: 'never',
    body: z.strictObject(OF_ORGANIZATION),
    response: OrganizationSchema,
  },
  eraseOrganization: {
    method: 'POST',
    path: '/auth/organization/erase',
    summary: 'Begins to erase a removed organization now. It takes `force`.',
    access: 'operator',
    scope: 'never',
    query: ConfirmationSchema,
    body: ConfirmationSchema.extend(OF_ORGANIZATION),
    plan: RemovalPlanSchema,
    response: RemovedOrganizationSchema,
  },
  deactivateUser: {
    ...MANAGES_USER,
    path: '/auth/admin/deactivate-user',
    summary: "Ends a member's access, and keeps their role, grants and records.",
  },
  reactivateUser: {
    ...MANAGES_USER,
    path: '/auth/admin/reactivate-user',
    summary: 'Gives a deactivated member their access back.',
  },
  eraseUser: {
    ...MANAGES_USER,
    path: '/auth/admin/erase-user',
    summary: 'Erases a present or former member, and hands their records on. It takes `force`.',
    query: ConfirmationSchema,
    body: NamedUserSchema.extend({
      ...ConfirmationSchema.shape,
      /** The id or address of the member who gets their records. Only `everywhere` does without. */
      heir: IdOrEmailSchema.optional(),
      /** Optional user fields, as `object.field`, that are emptied and not handed on. */
      clear: z.array(z.string()).max(LIMITS.records).optional(),
    }),
    plan: UserErasurePlanSchema,
    /** Many records are handed on in the background. */
    response: z.object({ userId: z.string(), isDone: z.boolean() }),
  },
} as const satisfies Record<string, Route>;
