import type { FeatureWithRoutes, Foundation } from '@objectsmith/feature';
import { daysAgo, sweep } from '@objectsmith/jobs';
import type { Mailer } from '@objectsmith/mail';
import type { NOTIFICATION_ROUTES } from '@objectsmith/spec';
import { ARCHIVE } from './archive.js';
import { eraseNotices } from './erase-notices.js';
import { InboxStreams } from './inbox-streams.js';
import { Inbox } from './inbox.js';
import { Notifier } from './notifier.js';
import { noticesEraser } from './notices-eraser.js';
import { INBOXES, NOTIFICATIONS } from './tables.js';

const KEEP_DAYS = 90;

export interface NotificationsFeature extends FeatureWithRoutes<keyof typeof NOTIFICATION_ROUTES> {
  /** For other features to send notices with. */
  notifierFor: (foundation: Foundation) => Notifier;
}

/** Notices, and the inboxes that hold them. */
export function notifications(mailerFor: (foundation: Foundation) => Mailer): NotificationsFeature {
  return {
    notifierFor: (foundation) => new Notifier(mailerFor(foundation), foundation),
    eraser: () => noticesEraser,
    tables: [NOTIFICATIONS, INBOXES],
    onErased: eraseNotices,
    archive: ARCHIVE,
    clocks: ({ environment: { database } }) => [
      sweep(database, NOTIFICATIONS, 'id', () => ({ createdAt: daysAgo(KEEP_DAYS) })),
    ],
    handlers(parts) {
      const [{ environment }, streams] = [parts, new InboxStreams(parts)];
      return {
        listNotifications: ({ caller, query }) => new Inbox(environment, caller).list(query),
        markNotificationsRead: ({ caller, body }) =>
          new Inbox(environment, caller).markRead(body.ids),
        markAllNotificationsRead: ({ caller }) => new Inbox(environment, caller).markRead(),
        watchNotifications: (request) => streams.open(request),
      };
    },
  };
}
