import { ObjectsmithError, present } from '@objectsmith/core';
import { ROUTES } from '@objectsmith/spec';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import type { Context } from '../context.js';
import { Refusal } from '../refusal.js';
import { cookieOf, takeAttempt } from './attempts.js';
import { signInPage } from './begin.js';
import { vouchFor } from './vouch-for.js';

/** Takes a browser back from the provider, and sends it on: with a session, or with the reason why not. */
export function callbackPlugin(context: Context): BetterAuthPlugin {
  const options = { method: 'GET' as const, query: ROUTES.ssoCallback.query };
  const endpoint = createAuthEndpoint('/sso/callback/:providerId', options, async (request) => {
    const { internalAdapter } = request.context;
    const [{ providerId }, { state = '' }] = [request.params, request.query];
    const cookie = cookieOf(context, state);
    const attempt = await takeAttempt(context, state, request.getCookie(cookie.name));
    try {
      if (!attempt) {
        throw new Refusal('invalid_state', 'It is used or too old, or began in another browser.');
      }
      request.setCookie(cookie.name, '', { path: '/', secure: cookie.secure, maxAge: 0 });
      const { userId, provider } = await vouchFor(context, attempt, providerId, request.query);
      // It is not renewed, so whoever the provider drops is out within a day.
      const session = await internalAdapter.createSession(userId, true, {
        method: 'sso',
        providerId: provider.id,
        confinedTo: provider.organizationId,
        secondFactor: provider.organizationId === null ? null : 'provider',
      });
      const user = present(await internalAdapter.findUserById(userId), "a session's user");
      await setSessionCookie(request, { session, user }, true);
      return request.redirect(attempt.callbackUrl);
    } catch (error) {
      const isIssuers = error instanceof ObjectsmithError && error.code.startsWith('SSO_');
      if (!(error instanceof Refusal) && !isIssuers) throw error;
      const failure = error instanceof Refusal ? error.failure : 'provider_failed';
      context.logger.warn({ providerId, failure }, `A single sign-on failed. ${error.message}`);
      const url = new URL(attempt?.errorUrl ?? signInPage(context));
      url.searchParams.set('error', failure);
      return request.redirect(url.href);
    }
  });
  return { id: 'sso', endpoints: { callbackSso: endpoint } };
}
