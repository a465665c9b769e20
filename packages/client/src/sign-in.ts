import type { RouteAnswer } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { send, type ClientOptions } from './transport.js';

/** A code of the authenticator app or a backup code, or a function that is asked for one if the account needs it. */
export type SecondFactor = string | (() => string | Promise<string>);

export type SignedIn = RouteAnswer<'signUp'>;

/** The route that takes a code: an app's has six digits. */
export function routeOfCode(code: string): 'verifyTotp' | 'verifyBackupCode' {
  return /^\s*(?:\d\s*){0,8}$/.test(code) ? 'verifyTotp' : 'verifyBackupCode';
}

/** Both steps of a sign-in. */
export async function signIn(
  options: ClientOptions,
  body: { email: string; password: string },
  factor: SecondFactor | undefined,
): Promise<SignedIn> {
  const answer = (await send(options, 'signIn', { body })) as RouteAnswer<'signIn'>;
  if (!('twoFactorRedirect' in answer)) return answer;
  if (factor === undefined) {
    const message = 'This account has a second factor. Give its code after the password.';
    throw new ApiError('SECOND_FACTOR_REQUIRED', 403, message, { awaits: 'code' });
  }
  const code = typeof factor === 'string' ? factor : await factor();
  const call = { body: { code, challenge: answer.challenge } };
  return (await send(options, routeOfCode(code), call)) as SignedIn;
}
