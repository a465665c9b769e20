import { ObjectsmithError } from '@objectsmith/core';
import { newSecret } from '@objectsmith/identity';
import { parseUrl } from '@objectsmith/outbound';
import type { RouteBody } from '@objectsmith/spec';
import type { Context } from '../context.js';
import { storeAttempt, type Attempt } from './attempts.js';
import { chooseProvider } from './choose-provider.js';

/** Studio's page, which puts a failure into words. */
export function signInPage({ baseUrl }: Context): string {
  return `${baseUrl()}/sign-in`;
}

/** Says where a browser is to go. With `sessionId`, the holder of that session is connecting their account. */
export async function begin(
  context: Context,
  body: RouteBody<'signInSso'>,
  sessionId?: string,
): Promise<Response> {
  const callbackUrl = wayBack(context, 'callbackURL', body.callbackURL);
  const errorUrl = wayBack(
    context,
    'errorCallbackURL',
    body.errorCallbackURL ?? signInPage(context),
  );
  const provider = await chooseProvider(context, body);
  context.issuers.demand(provider.issuer);
  const attempt: Attempt = {
    state: newSecret(),
    codeVerifier: newSecret(32),
    nonce: newSecret(),
    provider: provider.id,
    ...{ callbackUrl, errorUrl, sessionId },
  };
  const { authorizationUrl } = await import('../issuer/oidc.js');
  const url = await authorizationUrl(context, provider, attempt, body.loginHint ?? body.email);
  const headers = { 'set-cookie': await storeAttempt(context, attempt) };
  return Response.json({ url, redirect: true }, { headers });
}

/** The whole address, so that a browser cannot read it otherwise than this did. */
function wayBack({ baseUrl, trustedOrigins }: Context, key: string, address: string): string {
  const base = new URL(baseUrl());
  const url = parseUrl(address, base);
  if (url && [base.origin, ...trustedOrigins].includes(url.origin)) return url.href;
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    `"${key}" has to be a path on this server, or an address at an origin in OS_CORS_ORIGINS.`,
  );
}
