import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { InboxEventSchema, NotificationSchema } from '../schemas/notice.js';
import { CountSchema, FlagSchema, StorableTextSchema, SuccessSchema, type Route } from './route.js';

const MarkedSchema = SuccessSchema.extend({ readCount: z.int() });

export const NOTIFICATION_ROUTES = {
  listNotifications: {
    method: 'GET',
    path: '/notifications',
    summary: "Lists the caller's notifications, newest first.",
    access: 'user',
    scope: 'never',
    query: z.object({
      read: FlagSchema.optional(),
      type: StorableTextSchema.optional(),
      limit: CountSchema.optional(),
      offset: CountSchema.optional(),
    }),
    response: z.object({
      notifications: z.array(NotificationSchema),
      /** In the whole inbox, whatever the query. */
      unreadCount: z.int(),
      /** Of those that the query matches. */
      total: z.int(),
    }),
    wrapped: true,
  },
  markNotificationsRead: {
    method: 'POST',
    path: '/notifications/read',
    summary: "Marks some of the caller's notifications as read.",
    access: 'user',
    scope: 'never',
    body: z.object({ ids: z.array(StorableTextSchema.max(255)).max(LIMITS.records) }),
    response: MarkedSchema,
    wrapped: true,
  },
  markAllNotificationsRead: {
    method: 'POST',
    path: '/notifications/read/all',
    summary: "Marks all of the caller's notifications as read.",
    access: 'user',
    scope: 'never',
    response: MarkedSchema,
    wrapped: true,
  },
  watchNotifications: {
    method: 'GET',
    path: '/notifications/stream',
    summary: "Tells when any of the caller's inboxes changes, as server-sent events.",
    access: 'user',
    scope: 'never',
    givesEvents: true,
    response: InboxEventSchema,
  },
} as const satisfies Record<string, Route>;
