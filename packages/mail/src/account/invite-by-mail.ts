import { DAY_MS, ObjectsmithError, present } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { CoreParts, RouteRequest } from '@objectsmith/feature';
import { ORGANIZATIONS } from '@objectsmith/identity';
import type { Invitation, RouteAnswer } from '@objectsmith/spec';
import type { Mailer } from '../mailer.js';
import { MAILS } from '../tables.js';
import { localeOf, wordAccountMail } from './wording.js';

/** Mailed invitations in an hour: from one organization, and from that to one address. */
const INVITATIONS = { organization: 100, email: 5 };

/** Makes an invitation, and mails its link. The mail is the same whether or not the address has an account. */
export async function inviteByMail(
  { identity, environment, baseUrl }: CoreParts,
  mailer: Mailer,
  { caller, body, raw }: RouteRequest<'inviteMember'>,
): Promise<RouteAnswer<'inviteMember'>> {
  const isMailed = body.sendEmail && mailer.mode !== 'off';
  const invitation = await identity.invitations.invite(caller, body, async (transaction, made) => {
    if (!isMailed) return;
    if (mailer.rateLimit) await admitInvitation(transaction, made);
    const { id: invitationId, organizationId, email, role, expiresAt } = made;
    const organization = await transaction.table(ORGANIZATIONS).first({ id: organizationId });
    const { registry } = environment.current;
    const message = await wordAccountMail(
      { registry, baseUrl: baseUrl(), locale: localeOf(raw.headers) },
      'invitation',
      {
        url: `${baseUrl()}/join#${new URLSearchParams({ invitationId, email }).toString()}`,
        organization: present(organization, "an invitation's organization").name,
        inviter: caller.name,
        email,
        role,
      },
    );
    const letter = { organizationId, to: [email], message, expiresAt };
    await mailer.queue(transaction, { ...letter, kind: 'invitation' });
  });
  return { ...invitation, isMailed };
}

async function admitInvitation(
  transaction: Transaction,
  { organizationId, email }: Invitation,
): Promise<void> {
  const createdAt = { above: new Date(Date.now() - DAY_MS / 24).toISOString() };
  const sent = await transaction
    .table(MAILS)
    .find({ organizationId, kind: 'invitation', createdAt }, { only: ['recipient'] });
  const toThem = sent.filter(({ recipient }) => recipient === email);
  if (sent.length < INVITATIONS.organization && toThem.length < INVITATIONS.email) return;
  throw new ObjectsmithError(
    'RATE_LIMITED',
    `An organization mails at most ${INVITATIONS.organization} invitations an hour, and ${INVITATIONS.email} to one address. Try again later, or invite without a mail and pass the link on yourself.`,
    { retryAfter: 3600 },
  );
}
