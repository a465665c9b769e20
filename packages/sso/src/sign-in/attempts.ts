import { newId } from '@objectsmith/engine';
import { hashSecret, newSecret, VERIFICATIONS } from '@objectsmith/identity';
import { dueIn } from '@objectsmith/jobs';
import type { Context } from '../context.js';

/** How long someone may stay at the provider. */
const LIFETIME_S = 15 * 60;

/** What a sign-in has to remember while its browser is away. */
export interface Attempt {
  state: string;
  codeVerifier: string;
  nonce: string;
  /** The provider's `id`. */
  provider: string;
  callbackUrl: string;
  errorUrl: string;
  /** The session of a holder who is connecting their account. */
  sessionId: string | undefined;
}

const identifierOf = (state: string): string => hashSecret(`sso ${state}`);

/** Each attempt has a cookie of its own, so two windows do not cross. `__Host-` keeps a sibling domain from planting one. */
export function cookieOf({ baseUrl }: Context, state: string): { name: string; secure: boolean } {
  const secure = baseUrl().startsWith('https:');
  return { name: `${secure ? '__Host-' : ''}sso_${hashSecret(state).slice(0, 12)}`, secure };
}

/** Stores an attempt, and gives the `Set-Cookie` header without which it cannot be read. */
export async function storeAttempt(context: Context, attempt: Attempt): Promise<string> {
  const [secret, now] = [newSecret(), dueIn(0)];
  const row = {
    id: newId(),
    identifier: identifierOf(attempt.state),
    value: context.cipher.seal(JSON.stringify(attempt), secret),
    expiresAt: dueIn(LIFETIME_S * 1000),
    createdAt: now,
    updatedAt: now,
  };
  await context.environment.database.transaction((transaction) =>
    transaction.table(VERIFICATIONS).insert([row]),
  );
  const { name, secure } = cookieOf(context, attempt.state);
  return `${name}=${secret}; Max-Age=${LIFETIME_S}; Path=/; HttpOnly; SameSite=Lax${secure ? '; Secure' : ''}`;
}

/** The attempt with a state, once, and only for the secret of the browser that began it. */
export async function takeAttempt(
  { environment: { database }, cipher }: Context,
  state: string,
  secret: string | null,
): Promise<Attempt | undefined> {
  const row = await database.reader
    .table(VERIFICATIONS)
    .first({ identifier: identifierOf(state), expiresAt: { above: dueIn(0) } });
  const text = row && cipher.open(row.value, secret ?? '');
  if (!row || typeof text !== 'string') return undefined;
  const taken = await database.transaction((transaction) =>
    transaction.table(VERIFICATIONS).delete({ id: row.id }),
  );
  return taken === 1 ? (JSON.parse(text) as Attempt) : undefined;
}
