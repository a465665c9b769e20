import type { RouteQuery } from '@objectsmith/spec';
import { admit } from '../accounts/admit.js';
import type { Context } from '../context.js';
import { identify } from '../issuer/oidc.js';
import { demandProvider } from '../providers/find-providers.js';
import { Refusal } from '../refusal.js';
import type { ProviderRow } from '../tables.js';
import type { Attempt } from './attempts.js';

/** The account that an issuer's answer stands for. */
export async function vouchFor(
  context: Context,
  attempt: Attempt,
  providerId: string,
  { code, iss, error }: RouteQuery<'ssoCallback'>,
): Promise<{ userId: string; provider: ProviderRow }> {
  const { directory } = context.identity;
  const asked = await demandProvider(directory.reader, attempt.provider);
  // Otherwise one issuer could be handed a code that another gave out.
  if (asked.providerId !== providerId || (iss ?? asked.issuer) !== asked.issuer) {
    throw new Refusal('invalid_state', 'It began with another provider.');
  }
  if (code === undefined) {
    const failure = error === 'access_denied' ? error : 'provider_failed';
    throw new Refusal(failure, `The issuer answered "${error?.slice(0, 60) ?? ''}".`);
  }
  const person = await identify(context, asked, attempt, code);
  return directory.add(async (transaction) => {
    // It may have been changed or removed while the issuer was asked.
    const provider = await demandProvider(transaction, attempt.provider);
    const userId = await admit(context, transaction, provider, person, attempt.sessionId);
    return { userId, provider };
  });
}
