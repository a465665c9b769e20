import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { unescape } from 'node:querystring';
import { ObjectsmithError } from '@objectsmith/core';

const SESSION_COOKIE = /(?:^|;\s*)(?:__Secure-)?better-auth\.session_token=([^;]+)/;

/** The token that a request carries, and whether a browser could have sent it unasked. */
export function credentialsOf(
  headers: IncomingHttpHeaders,
  secret: string,
): { token: string | undefined; inCookie: boolean } {
  const key = headers['x-api-key'];
  const sent =
    /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ??
    (typeof key === 'string' ? key : undefined);
  if (sent !== undefined) {
    return { token: sent.includes('.') ? signedToken(sent, secret) : sent, inCookie: false };
  }
  const cookie = SESSION_COOKIE.exec(headers.cookie ?? '')?.[1];
  const token = cookie === undefined ? undefined : signedToken(cookie, secret);
  return { token, inCookie: token !== undefined };
}

/** The token in `<token>.<signature>`, as better-auth writes it, if this secret has signed it. */
function signedToken(text: string, secret: string): string | undefined {
  const [token = '', signature = ''] = unescape(text).split('.', 2);
  const given = Buffer.from(signature, 'base64');
  const right = createHmac('sha256', secret).update(token).digest();
  return given.length === right.length && timingSafeEqual(given, right) ? token : undefined;
}

/** Refuses a request that another site made a browser send. `required` is for one that rests on the cookie. */
export function checkOrigin(
  { origin, host }: IncomingHttpHeaders,
  trusted: readonly string[],
  required: boolean,
): void {
  if (
    origin === undefined
      ? !required
      : trusted.includes(origin) || (URL.canParse(origin) && new URL(origin).host === host)
  ) {
    return;
  }
  const message =
    origin === undefined
      ? 'A write that is signed in by cookie must have an Origin header.'
      : `The origin ${origin} is not trusted. List it in OS_CORS_ORIGINS.`;
  throw new ObjectsmithError('PERMISSION_DENIED', message);
}
