import type { Store } from '@objectsmith/driver-sql';
import { hashSecret } from '../secrets.js';
import { VERIFICATIONS } from '../tables.js';

// A challenge is a sign-in that waits for its code. The plugin keeps it in two cookies.
const CHALLENGE = /(?:__Secure-)?better-auth\.two_factor=([\w-]+)\.[\w%]+/;
const NOT_REMEMBERED = /(?:__Secure-)?better-auth\.dont_remember=true\.[\w%]+/;

/** The cookie of a session that is to end with its browser, if it is among some. */
export function lifetimeCookie(cookies = ''): string | undefined {
  return NOT_REMEMBERED.exec(cookies)?.[0];
}

/** The cookies of one challenge and no others, so that the plugin cannot take another user than `challengedUser` does. */
export function challengeIn(cookies = ''): string {
  return [CHALLENGE.exec(cookies)?.[0], lifetimeCookie(cookies)].filter(Boolean).join('; ');
}

/** Whose challenge it is, if it is still open. The plugin checks its signature. */
export async function challengedUser(store: Store, challenge: string): Promise<string | undefined> {
  const identifier = hashSecret(CHALLENGE.exec(challenge)?.[1] ?? '');
  const expiresAt = { above: new Date().toISOString() };
  return (await store.table(VERIFICATIONS).first({ identifier, expiresAt }))?.value;
}

/** Puts a challenge into the body of the answer that makes it, for callers who keep no cookies. */
export async function withChallenge(response: Response): Promise<Response> {
  const cookies = response.headers.getSetCookie().join('; ');
  if (!CHALLENGE.test(cookies)) return response;
  const body = { ...((await response.json()) as object), challenge: challengeIn(cookies) };
  return Response.json(body, { headers: response.headers });
}
