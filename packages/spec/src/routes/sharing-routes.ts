import { z } from 'zod';
import { AccessLevelSchema, ShareSchema } from '../schemas/sharing.js';
import { StorableTextSchema, type Route } from './route.js';

export const SHARING_ROUTES = {
  listShares: {
    method: 'GET',
    path: '/data/:object/:id/shares',
    summary: 'Lists the users that a record is shared with, for someone who may share it.',
    access: 'user',
    scope: 'records:read',
    response: z.object({ data: z.array(ShareSchema) }),
  },
  grantShare: {
    method: 'POST',
    path: '/data/:object/:id/shares',
    summary: 'Shares a record with a member, or changes the share that they have.',
    access: 'user',
    scope: 'never',
    body: z.strictObject({
      recipientType: z.literal('user', 'A record is shared with users only').optional(),
      recipientId: StorableTextSchema.min(1).max(255),
      accessLevel: AccessLevelSchema.default('read'),
      source: z.literal('manual').optional(),
      reason: StorableTextSchema.max(1000).nullish(),
    }),
    response: ShareSchema,
    status: 201,
  },
  revokeShare: {
    method: 'DELETE',
    path: '/data/:object/:id/shares/:shareId',
    summary: 'Ends a share.',
    access: 'user',
    scope: 'never',
    response: z.null(),
    status: 204,
  },
} as const satisfies Record<string, Route>;
