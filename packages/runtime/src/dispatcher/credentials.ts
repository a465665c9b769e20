import type { IncomingHttpHeaders } from 'node:http';
import { ObjectsmithError } from '@objectsmith/core';

const SESSION_COOKIE = /(?:^|;\s*)(?:__Secure-)?better-auth\.session_token=([^;]+)/;

/** The token that a request carries, and whether a browser could have sent it unasked. */
export function credentialsOf(headers: IncomingHttpHeaders): {
  token: string | undefined;
  inCookie: boolean;
} {
  const key = headers['x-api-key'];
  const sent =
    /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ??
    (typeof key === 'string' ? key : undefined);
  const cookie = sent === undefined ? SESSION_COOKIE.exec(headers.cookie ?? '')?.[1] : undefined;
  // better-auth appends a signature. The token is the secret, and is checked against its stored hash.
  return { token: (sent ?? cookie)?.split('.', 1)[0], inCookie: cookie !== undefined };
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
