import { chunks, isWalled, ObjectsmithError } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { LIMITS, type Organization, type RouteBody } from '@objectsmith/spec';
import { insertMember } from './accounts.js';
import { sessionOf, type SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import { MEMBERS, ORGANIZATIONS, SESSIONS } from './tables.js';

/** Refuses an id that no organization has. */
export async function existingOrganization(store: Store, id: string): Promise<void> {
  if (await store.table(ORGANIZATIONS).first({ id })) return;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', 'There is no organization with that id.');
}

/** Organizations, and which of them a session works in. */
export class Organizations {
  constructor(private readonly directory: Directory) {}

  async create(
    caller: SignedIn,
    { name, slug, keepCurrentActiveOrganization }: RouteBody<'createOrganization'>,
  ): Promise<Organization> {
    if (!isWalled(this.directory.environment.tenancy.posture)) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'The "single" posture has one organization. Set OS_TENANCY_POSTURE to have more.',
      );
    }
    return this.directory.change(async (transaction) => {
      if (await transaction.table(ORGANIZATIONS).first({ slug })) {
        throw new ObjectsmithError(
          'RESOURCE_CONFLICT',
          `An organization has the slug "${slug}" already.`,
        );
      }
      const organization = { id: newId(), name, slug, createdAt: new Date().toISOString() };
      await transaction.table(ORGANIZATIONS).insert([organization]);
      await insertMember(transaction, organization.id, caller.userId, 'owner');
      if (caller.sessionId !== undefined && !keepCurrentActiveOrganization) {
        await transaction
          .table(SESSIONS)
          .update({ id: caller.sessionId }, { activeOrganizationId: organization.id });
      }
      return organization;
    });
  }

  async list({ memberships }: SignedIn): Promise<Organization[]> {
    const organizations: Organization[] = [];
    for (const id of chunks(
      memberships.map((member) => member.organizationId),
      LIMITS.records,
    )) {
      organizations.push(
        ...(await this.directory.reader
          .table(ORGANIZATIONS)
          .find({ id }, { orderBy: ['createdAt'] })),
      );
    }
    return organizations;
  }

  /** An organization that does not exist answers as one that the caller is no member of. */
  async setActive(
    caller: SignedIn,
    { organizationId, organizationSlug }: RouteBody<'setActiveOrganization'>,
  ): Promise<Organization | null> {
    const sessionId = sessionOf(caller);
    return this.directory.change(async (transaction) => {
      const where = organizationId ? { id: organizationId } : { slug: organizationSlug ?? '' };
      const organization = await transaction.table(ORGANIZATIONS).first(where);
      const isMember =
        organization &&
        (await transaction
          .table(MEMBERS)
          .first({ organizationId: organization.id, userId: caller.userId }));
      if (!isMember && (organizationId !== null || organizationSlug !== undefined)) {
        throw new ObjectsmithError(
          'PERMISSION_DENIED',
          'You are not a member of that organization.',
        );
      }
      await transaction
        .table(SESSIONS)
        .update({ id: sessionId }, { activeOrganizationId: organization?.id ?? null });
      return organization ?? null;
    });
  }
}
