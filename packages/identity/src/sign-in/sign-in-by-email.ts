import { isEmailAddress, ROUTES } from '@objectsmith/spec';
import type { BetterAuthPlugin } from 'better-auth';
import { APIError, createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { NO_ADDRESS, REFUSED, TOO_LONG } from './refusals.js';

/** Takes the place of better-auth's route, with the same answers. That one refuses addresses such as `r&d@x.example`. */
export function signInByEmail(): BetterAuthPlugin {
  const options = { method: 'POST' as const, body: ROUTES.signIn.body };
  const endpoint = createAuthEndpoint('/sign-in/email', options, async (request) => {
    const { email, password, rememberMe = true } = request.body;
    const { internalAdapter, password: hasher } = request.context;
    if (!isEmailAddress(email)) throw new APIError('BAD_REQUEST', NO_ADDRESS);
    if (password.length > hasher.config.maxPasswordLength) {
      throw new APIError('BAD_REQUEST', TOO_LONG);
    }
    const found = await internalAdapter.findUserByEmail(email, { includeAccounts: true });
    const hash = found?.accounts.find(({ providerId }) => providerId === 'credential')?.password;
    // An unknown address takes as long as a known one.
    if (!hash) await hasher.hash(password);
    if (!hash || !(await hasher.verify({ hash, password }))) {
      throw new APIError('UNAUTHORIZED', REFUSED);
    }
    const { user } = found;
    const session = await internalAdapter.createSession(user.id, !rememberMe, {
      method: 'password',
    });
    await setSessionCookie(request, { session, user }, !rememberMe);
    return request.json({ redirect: false, token: session.token, user });
  });
  return { id: 'sign-in-by-email', endpoints: { signInEmail: endpoint } };
}
