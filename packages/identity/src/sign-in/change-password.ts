import { ROUTES } from '@objectsmith/spec';
import type { BetterAuthPlugin } from 'better-auth';
import { APIError, createAuthEndpoint, sensitiveSessionMiddleware } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { passwordHashOf } from '../accounts.js';
import type { Directory } from '../directory.js';
import { SECOND_FACTORS } from '../second-factor/tables.js';
import { hashSecret, newSecret } from '../secrets.js';
import { demandSession, endChallenges, isRemembered } from '../sessions.js';
import { ACCOUNTS, SESSIONS } from '../tables.js';
import { TOO_LONG, TOO_SHORT, WRONG } from './refusals.js';

/**
 * Takes the place of better-auth's route, with the same answers. That one writes in several steps, over
 * any reset that came meanwhile, and gives a new session, which has lost its organization and lifetime.
 */
export function changePassword(directory: Directory): BetterAuthPlugin {
  const { body } = ROUTES.changePassword;
  const options = { method: 'POST' as const, body, use: [sensitiveSessionMiddleware] };
  const endpoint = createAuthEndpoint('/change-password', options, async (request) => {
    const { currentPassword, newPassword, revokeOtherSessions } = request.body;
    const { password, sessionConfig } = request.context;
    const { session, user } = request.context.session;
    const { minPasswordLength, maxPasswordLength } = password.config;
    if (newPassword.length < minPasswordLength) throw new APIError('BAD_REQUEST', TOO_SHORT);
    if (Math.max(newPassword.length, currentPassword.length) > maxPasswordLength) {
      throw new APIError('BAD_REQUEST', TOO_LONG);
    }
    const theirs = { userId: user.id };
    const hash = await passwordHashOf(directory.reader, user.id);
    if (!hash || !(await password.verify({ hash, password: currentPassword }))) {
      throw new APIError('BAD_REQUEST', WRONG);
    }
    const newHash = await password.hash(newPassword);

    const token = revokeOtherSessions ? newSecret() : null;
    await directory.change(async (transaction) => {
      const own = await demandSession(transaction, session.id);
      const updatedAt = new Date().toISOString();
      const changed = await transaction
        .table(ACCOUNTS)
        .update({ ...theirs, password: hash }, { password: newHash, updatedAt });
      if (changed === 0) throw new APIError('BAD_REQUEST', WRONG);
      await endChallenges(transaction, user.id);
      // A mailed reset does not lift the lock: whoever reads the mail could then guess without end.
      await transaction.table(SECOND_FACTORS).update(theirs, { guesses: 0 });
      if (token === null) return;
      const expiresAt = isRemembered(own)
        ? new Date(Date.now() + sessionConfig.expiresIn * 1000).toISOString()
        : own.expiresAt;
      const sessions = transaction.table(SESSIONS);
      await sessions.delete(theirs);
      await sessions.insert([{ ...own, token: hashSecret(token), updatedAt, expiresAt }]);
    });
    if (token !== null) {
      const renewed = { session: { ...session, token }, user };
      await setSessionCookie(request, renewed, !isRemembered(session));
    }
    return request.json({ token, user });
  });
  return { id: 'change-password', endpoints: { changePassword: endpoint } };
}
