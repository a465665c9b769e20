import { isWalled } from '@objectsmith/core';
import type { RowOf, Store, Transaction } from '@objectsmith/driver-sql';
import {
  ACCOUNTS,
  FORMER_MEMBERS,
  hashSecret,
  MEMBERS,
  passwordHashOf,
  SESSIONS,
  USERS,
} from '@objectsmith/identity';
import type { Context } from '../context.js';
import { Refusal } from '../refusal.js';
import { LINKS, type ProviderRow } from '../tables.js';
import { addressOf, nameOf, type Person } from './address-of.js';
import { createAccount } from './join.js';

type Link = RowOf<typeof LINKS>;

/** A person's link to their account. It is made if there is none, and made anew for a holder who connects. */
export async function linkAccount(
  context: Context,
  transaction: Transaction,
  provider: ProviderRow,
  person: Person,
  sessionId: string | undefined,
): Promise<Link> {
  const links = transaction.table(LINKS);
  const id = hashSecret(`${provider.id} ${person.subject}`);
  const known = await links.first({ id });
  if (known && sessionId === undefined) return known;

  const email = addressOf(provider, person);
  const userId =
    sessionId === undefined
      ? await byAddress(context, transaction, provider, email, nameOf(person, email))
      : await holderOf(transaction, sessionId, email);
  const consent = sessionId === undefined ? null : await consentOf(transaction, userId);
  const link = { id, provider: provider.id, organizationId: provider.organizationId, userId };
  await links.delete({ id });
  await links.delete({ provider: provider.id, userId });
  await links.insert([{ ...link, consent }]);
  return { ...link, consent };
}

/** It ends with the password, so whoever takes their address back by a reset inherits no one else's word. */
export async function consentOf(store: Store, userId: string): Promise<string> {
  return hashSecret(`${userId} ${(await passwordHashOf(store, userId)) ?? ''}`);
}

async function holderOf(store: Store, sessionId: string, email: string): Promise<string> {
  const session = await store.table(SESSIONS).first({ id: sessionId });
  if (!session) throw new Refusal('invalid_state', 'The session that began it has ended.');
  if (await store.table(USERS).first({ id: session.userId, email })) return session.userId;
  throw new Refusal('email_does_not_match', "The address is not that of the session's account.");
}

async function byAddress(
  { environment, openSignUp }: Context,
  transaction: Transaction,
  provider: ProviderRow,
  email: string,
  name: string,
): Promise<string> {
  const user = await transaction.table(USERS).first({ email });
  if (!user) return (await createAccount(transaction, provider, { email, name })).id;
  const [{ organizationId }, userId] = [provider, user.id];
  if (organizationId !== null) {
    // An invitation is no claim on an account: any tenant can invite any address.
    const isTheirs =
      (await transaction.table(MEMBERS).first({ organizationId, userId })) ??
      (await transaction.table(FORMER_MEMBERS).first({ organizationId, userId }));
    if (!isTheirs) throw new Refusal('not_invited', 'The account is not of its organization.');
  }
  if (await transaction.table(LINKS).first({ provider: provider.id, userId })) {
    throw new Refusal('account_not_linked', 'The account is linked to another subject.');
  }
  // Another tenant or a stranger may have made the account in this person's name, and would keep its password.
  const isContested = isWalled(environment.tenancy.posture) ? organizationId === null : openSignUp;
  const account = await transaction.table(ACCOUNTS).first({ userId });
  if (isContested && account?.password && !account.isVouched) {
    throw new Refusal(
      'account_not_linked',
      'Someone else may have chosen its password, so its holder has to connect it, or reset that.',
    );
  }
  return userId;
}
