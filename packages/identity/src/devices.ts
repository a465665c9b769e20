import { LIMITS, type RouteAnswer } from '@objectsmith/spec';
import { sessionOf, type SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import { hashSecret } from './secrets.js';
import { demandSession, endSessions } from './sessions.js';
import { SESSIONS } from './tables.js';

/** Where a user is signed in. These take the place of better-auth's routes, which hand out every session's token. */
export class Devices {
  constructor(private readonly directory: Directory) {}

  async list(caller: SignedIn): Promise<RouteAnswer<'listSessions'>> {
    const current = sessionOf(caller);
    const sessions = await this.directory.reader.table(SESSIONS).find(
      { userId: caller.userId, expiresAt: { above: new Date().toISOString() } },
      {
        only: ['id', 'userId', 'userAgent', 'ipAddress', 'createdAt', 'updatedAt', 'expiresAt'],
        orderBy: ['createdAt', 'id'],
        descending: true,
        limit: LIMITS.records,
      },
    );
    return sessions.map((row) => ({ ...row, token: row.id, isCurrent: row.id === current }));
  }

  /** Takes what the list gives, or a session's real token. One that is gone, or another user's, is passed over. */
  revoke(caller: SignedIn, token: string): Promise<void> {
    sessionOf(caller);
    const { userId } = caller;
    return this.directory.change(async (transaction) => {
      await transaction.table(SESSIONS).delete({ userId, id: token });
      await transaction.table(SESSIONS).delete({ userId, token: hashSecret(token) });
    });
  }

  revokeOthers(caller: SignedIn): Promise<void> {
    const id = sessionOf(caller);
    return this.directory.change(async (transaction) => {
      const own = await demandSession(transaction, id);
      await endSessions(transaction, caller.userId);
      await transaction.table(SESSIONS).insert([own]);
    });
  }
}
