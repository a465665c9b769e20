import {
  DAY_MS,
  demandRole,
  ObjectsmithError,
  organizationActedOn,
  present,
  type Principal,
} from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Invitation, RouteAnswer, RouteBody, RouteQuery } from '@objectsmith/spec';
import { insertMember } from './accounts.js';
import { sessionOf, type SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import { existingOrganization } from './organizations.js';
import { hashSecret, newSecret } from './secrets.js';
import { NOT_REMOVED } from './standing.js';
import { INVITATIONS, MEMBERS, ORGANIZATIONS, SESSIONS, USERS } from './tables.js';

const LIFETIME_MS = 7 * DAY_MS;

/** The open invitation with this secret, for this address. */
export async function pendingInvitation(
  store: Store,
  secret: string,
  email: string,
): Promise<Invitation> {
  const open = { status: 'pending', expiresAt: { above: new Date().toISOString() } } as const;
  const invitation = await store
    .table(INVITATIONS)
    .first({ ...open, id: hashSecret(secret), email }, { matching: NOT_REMOVED });
  if (invitation) return invitation;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `There is no open invitation with that id for "${email}".`,
  );
}

/** Invitations. An address need not be verified, so joining takes the secret and not only the address. */
export class Invitations {
  constructor(private readonly directory: Directory) {}

  /** Replaces any open invitation to the same address. `announce` runs in its transaction. */
  invite(
    caller: Principal,
    { email, role, ...request }: RouteBody<'inviteMember'>,
    announce: (transaction: Transaction, invitation: Invitation) => Promise<void>,
  ): Promise<Invitation> {
    return this.directory.add(async (transaction) => {
      const organizationId = organizationActedOn(
        this.directory.accessOf(caller),
        request.organizationId,
      );
      demandRole(caller, organizationId, role);
      await existingOrganization(transaction, organizationId);
      const user = await transaction.table(USERS).first({ email });
      if (user && (await transaction.table(MEMBERS).first({ organizationId, userId: user.id }))) {
        throw new ObjectsmithError('RESOURCE_CONFLICT', `"${email}" is a member already.`);
      }
      const now = Date.now();
      const invitation: Invitation = {
        id: newSecret(),
        organizationId,
        email,
        role,
        status: 'pending',
        inviterId: caller.userId,
        createdAt: new Date(now).toISOString(),
        expiresAt: new Date(now + LIFETIME_MS).toISOString(),
      };
      await transaction.table(INVITATIONS).delete({ organizationId, email, status: 'pending' });
      await transaction
        .table(INVITATIONS)
        .insert([{ ...invitation, id: hashSecret(invitation.id) }]);
      await announce(transaction, invitation);
      return invitation;
    });
  }

  async list(
    caller: Principal,
    query: RouteQuery<'listInvitations'>,
  ): Promise<RouteAnswer<'listInvitations'>> {
    const organizationId = organizationActedOn(
      this.directory.accessOf(caller),
      query.organizationId,
    );
    const pending = await this.directory.reader
      .table(INVITATIONS)
      .list({ organizationId, status: 'pending' }, { orderBy: ['createdAt'], descending: true });
    return pending.map(({ id, ...invitation }) => invitation);
  }

  withdraw(
    caller: Principal,
    { email, ...request }: RouteBody<'withdrawInvitation'>,
  ): Promise<void> {
    return this.directory.add(async (transaction) => {
      const organizationId = organizationActedOn(
        this.directory.accessOf(caller),
        request.organizationId,
      );
      const invitations = transaction.table(INVITATIONS);
      const invitation = await invitations.first({ organizationId, email, status: 'pending' });
      if (!invitation) {
        throw new ObjectsmithError('RESOURCE_NOT_FOUND', `"${email}" has no open invitation.`);
      }
      demandRole(caller, organizationId, invitation.role);
      await invitations.delete({ id: invitation.id });
    });
  }

  /** It does not say whether the address has an account, since the inviter has the secret too. */
  async preview({
    invitationId,
    email,
  }: RouteBody<'previewInvitation'>): Promise<RouteAnswer<'previewInvitation'>> {
    const { reader } = this.directory;
    const { organizationId, role } = await pendingInvitation(reader, invitationId, email);
    const organization = await reader.table(ORGANIZATIONS).first({ id: organizationId });
    return {
      organizationName: present(organization, "an invitation's organization").name,
      role,
    };
  }

  accept(caller: SignedIn, secret: string): Promise<RouteAnswer<'acceptInvitation'>> {
    return this.directory.change(async (transaction) => {
      const sessionId = sessionOf(caller);
      const invitation = await pendingInvitation(transaction, secret, caller.email);
      const { organizationId, role } = invitation;
      const member =
        (await transaction.table(MEMBERS).first({ organizationId, userId: caller.userId })) ??
        (await insertMember(transaction, organizationId, caller.userId, role));
      await transaction.table(INVITATIONS).update({ id: invitation.id }, { status: 'accepted' });
      await transaction
        .table(SESSIONS)
        .update({ id: sessionId }, { activeOrganizationId: organizationId });
      return { invitation: { ...invitation, id: secret, status: 'accepted' }, member };
    });
  }
}
