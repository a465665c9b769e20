import { exceeds, present, type Principal } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { deactivatedIn, isLockedOut, loadPrincipal, MEMBERS, USERS } from '@objectsmith/identity';
import type { Context } from '../context.js';
import { powersOf } from '../providers/powers.js';
import { Refusal } from '../refusal.js';
import type { ProviderRow } from '../tables.js';
import { demandDomain, type Person } from './address-of.js';
import { join } from './join.js';
import { consentOf, linkAccount } from './link-account.js';

/** The id of the account that a provider may open for a person. A refusal takes back all that this wrote. */
export async function admit(
  context: Context,
  transaction: Transaction,
  provider: ProviderRow,
  person: Person,
  sessionId: string | undefined,
): Promise<string> {
  const { organizationId } = provider;
  const { userId, consent } = await linkAccount(context, transaction, provider, person, sessionId);
  const user = present(await transaction.table(USERS).first({ id: userId }), "a link's user");
  if (organizationId !== null && user.isOperator) {
    throw new Refusal('not_invited', "No organization's provider signs the operator in.");
  }
  // The link may be older than the list of domains.
  demandDomain(provider, user.email);
  await join(context, transaction, provider, user);

  const principal = await loadPrincipal(transaction, userId, organizationId, false);
  const isShutOut =
    organizationId === null
      ? await isLockedOut(transaction, user)
      : (await deactivatedIn(transaction, userId)).has(organizationId);
  if (!principal || isShutOut) throw new Refusal('user_deactivated', 'The user is deactivated.');
  const isMember = principal.memberships.some((each) => each.organizationId === organizationId);
  if (organizationId !== null && !isMember) {
    throw new Refusal('not_invited', 'The user is no member of its organization.');
  }
  const need = await needOfConsent(context, transaction, provider, principal);
  if (need !== undefined && consent !== (await consentOf(transaction, userId))) {
    throw new Refusal('account_not_linked', `${need}, so its holder has to connect it.`);
  }
  return userId;
}

/** Why the provider's word is not enough for an account as it stands today, if it is not. */
async function needOfConsent(
  context: Context,
  store: Store,
  { organizationId, ceiling }: ProviderRow,
  user: Principal,
): Promise<string | undefined> {
  if (user.isOperator) return "The account is the operator's";
  if (organizationId === null) return undefined;
  // This counts the memberships that are deactivated, or of a removed organization, since they may come back.
  if ((await store.table(MEMBERS).count({ userId: user.userId })) > 1) {
    return 'The account belongs to another organization too';
  }
  return exceeds(powersOf(context, user, organizationId), ceiling)
    ? 'The account may do more than whoever set the provider up'
    : undefined;
}
