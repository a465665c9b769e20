import type { RouteAnswer } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { send, type Call, type ClientOptions } from './transport.js';

/** A code of the authenticator app or a backup code, or a function that is asked for one if the account needs it. */
export type SecondFactor = string | (() => string | Promise<string>);

export type SignedIn = RouteAnswer<'signUp'>;

/** The route that takes a code: an app's has six digits. */
export function routeOfCode(code: string): 'verifyTotp' | 'verifyBackupCode' {
  return /^\s*(?:\d\s*){0,8}$/.test(code) ? 'verifyTotp' : 'verifyBackupCode';
}

/** The first step of a sign-in. An answer that opens no session is thrown, with its `challenge` in the details. */
export async function sendPassword(options: ClientOptions, call: Call): Promise<SignedIn> {
  const answer = (await send(options, 'signIn', call)) as RouteAnswer<'signIn'>;
  if (!('twoFactorRedirect' in answer)) return answer;
  const message = 'This account has a second factor. Give its code after the password.';
  const details = { awaits: 'code', challenge: answer.challenge };
  throw new ApiError('SECOND_FACTOR_REQUIRED', 403, message, details);
}

/** Both steps. */
export async function signIn(
  options: ClientOptions,
  body: { email: string; password: string },
  factor: SecondFactor | undefined,
): Promise<SignedIn> {
  try {
    return await sendPassword(options, { body });
  } catch (error) {
    const challenge = error instanceof ApiError ? error.details?.challenge : undefined;
    if (challenge === undefined || factor === undefined) throw error;
    const code = typeof factor === 'string' ? factor : await factor();
    return (await send(options, routeOfCode(code), { body: { code, challenge } })) as SignedIn;
  }
}
