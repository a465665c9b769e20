import type { InboxEvent, RouteAnswer, RouteQuery } from '@objectsmith/spec';
import { EventStream, type StreamRequest } from './event-stream.js';
import { send, type ClientOptions } from './transport.js';

type Inbox = RouteAnswer<'listNotifications'>;
type Marked = RouteAnswer<'markNotificationsRead'>;

/** The user's own inbox. */
export class NotificationsClient {
  constructor(private readonly options: ClientOptions) {}

  /** The newest first: 50 of them, or up to 200. */
  list(query: RouteQuery<'listNotifications'> = {}): Promise<Inbox> {
    return send(this.options, 'listNotifications', { query }) as Promise<Inbox>;
  }

  markRead(ids: readonly string[]): Promise<Marked> {
    return send(this.options, 'markNotificationsRead', { body: { ids } }) as Promise<Marked>;
  }

  markAllRead(): Promise<Marked> {
    return send(this.options, 'markAllNotificationsRead', {}) as Promise<Marked>;
  }

  /** An event for each change of the inbox. None comes while the connection is broken, so list again in `onOpen`. */
  subscribe(request: Omit<StreamRequest, 'lastEventId'> = {}): Promise<EventStream<InboxEvent>> {
    return EventStream.open(this.options, 'watchNotifications', {}, request);
  }
}
