import type { Environment, Snapshot } from '@objectsmith/engine';
import type { SignedIn } from '@objectsmith/identity';
import type { Notification, RouteAnswer, RouteQuery } from '@objectsmith/spec';
import { recordPath } from './notice.js';
import { NOTIFICATIONS, type NotificationRow } from './tables.js';
import { touchInboxes } from './touch-inboxes.js';

const PAGE = { usual: 50, most: 200 };

/** A caller's own notifications, in the organizations whose records they reach just now. */
export class Inbox {
  readonly #own: { userId: string; organizationId: string[] };

  constructor(
    private readonly environment: Environment,
    private readonly caller: SignedIn,
  ) {
    const organizationId = environment.accessOf(caller).scope.map((each) => each.organizationId);
    this.#own = { userId: caller.userId, organizationId };
  }

  async list(query: RouteQuery<'listNotifications'>): Promise<RouteAnswer<'listNotifications'>> {
    const { environment, caller } = this;
    const { read: isRead, type: topic, limit = PAGE.usual, offset } = query;
    const table = environment.database.readerFor(environment.partyOf(caller)).table(NOTIFICATIONS);
    const where = { ...this.#own, isRead, topic };
    const rows = await table.find(where, {
      orderBy: ['id'],
      descending: true,
      limit: Math.min(Math.max(limit, 1), PAGE.most),
      offset,
    });
    return {
      notifications: rows.map((row) => shown(row, environment.current)),
      unreadCount: await table.count({ ...this.#own, isRead: false }),
      total: await table.count(where),
    };
  }

  /** Marks some, or all. It counts those that were unread; an id of anyone else's is passed over. */
  markRead(id?: readonly string[]): Promise<RouteAnswer<'markNotificationsRead'>> {
    const { environment, caller } = this;
    const { userId } = caller;
    return environment.database.transaction(
      async (transaction) => {
        let readCount = 0;
        for (const organizationId of this.#own.organizationId) {
          const marked = await transaction
            .table(NOTIFICATIONS)
            .update({ organizationId, userId, id, isRead: false }, { isRead: true });
          if (marked > 0) touchInboxes(transaction, organizationId, [userId]);
          readCount += marked;
        }
        return { success: true, readCount };
      },
      { party: environment.partyOf(caller) },
    );
  }
}

function shown(row: NotificationRow, { storage }: Snapshot): Notification {
  const { id, topic: type, title, body, severity, isRead: read, createdAt, recordId } = row;
  const table = storage.tables.get(row.tableId ?? '');
  const source = table && !table.retired ? recordPath(table.object, recordId ?? '') : undefined;
  return { id, type, title, body, severity, read, actionUrl: row.actionUrl ?? source, createdAt };
}
