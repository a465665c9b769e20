import { isWalled } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import {
  FORMER_MEMBERS,
  insertAccount,
  insertMember,
  INVITATIONS,
  MEMBERS,
  NOT_REMOVED,
} from '@objectsmith/identity';
import type { Invitation, User } from '@objectsmith/spec';
import type { Context } from '../context.js';
import { Refusal } from '../refusal.js';
import type { ProviderRow } from '../tables.js';

/** Makes an account without a password, for an address that is invited or may join by itself. */
export async function createAccount(
  transaction: Transaction,
  { organizationId, autoJoin, domainVerified }: ProviderRow,
  { email, name }: Omit<User, 'id'>,
): Promise<User> {
  if (!autoJoin && !(await invitationTo(transaction, email, organizationId ?? undefined))) {
    throw new Refusal('not_invited', 'The address has no account and no invitation.');
  }
  // Any tenant's provider can claim any address, unless the operator has said that the domain is theirs.
  const isVouched = organizationId === null || domainVerified;
  return insertAccount(transaction, { email, name, passwordHash: null, isVouched });
}

/**
 * Lets a user into the provider's organization, if they are due. For the environment's that is the Default
 * Organization: any tenant can invite an address, so a tenant's invitation still waits for its link to be opened.
 */
export async function join(
  { environment, identity }: Context,
  transaction: Transaction,
  provider: ProviderRow,
  { id: userId, email }: User,
): Promise<void> {
  const { posture, defaultOrganizationId } = environment.tenancy;
  const organizationId = provider.organizationId ?? defaultOrganizationId;
  if (await transaction.table(MEMBERS).first({ organizationId, userId })) return;
  const invitation = await invitationTo(transaction, email, organizationId);
  if (invitation) {
    await transaction.table(INVITATIONS).update({ id: invitation.id }, { status: 'accepted' });
  } else if (
    !provider.autoJoin ||
    (provider.organizationId === null && isWalled(posture)) ||
    // Whoever was removed needs an invitation to come back.
    (await transaction.table(FORMER_MEMBERS).first({ organizationId, userId }))
  ) {
    return;
  }
  await insertMember(transaction, organizationId, userId, invitation?.role ?? 'member');
  identity.authenticator.invalidate(transaction);
}

function invitationTo(
  transaction: Transaction,
  email: string,
  organizationId: string | undefined,
): Promise<Invitation | undefined> {
  const open = { status: 'pending', expiresAt: { above: new Date().toISOString() } } as const;
  return transaction
    .table(INVITATIONS)
    .first({ ...open, email, organizationId }, { matching: NOT_REMOVED });
}
