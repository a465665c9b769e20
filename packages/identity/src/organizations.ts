import {
  chunks,
  demandRole,
  isWalled,
  ObjectsmithError,
  organizationActedOn,
  present,
} from '@objectsmith/core';
import type { RowOf, Store } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { LIMITS, type Organization, type RouteBody } from '@objectsmith/spec';
import { insertMember } from './accounts.js';
import { anySessionOf, demandOpen, type SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import type { OrganizationZones } from './organization-zones.js';
import { organizationIdsOf } from './second-factor/hold.js';
import { activeMembers, demandFreeSlug } from './standing.js';
import { ORGANIZATIONS, SESSIONS } from './tables.js';

/** Refuses an id that no organization has. */
export async function existingOrganization(store: Store, id: string): Promise<void> {
  if (await store.table(ORGANIZATIONS).first({ id })) return;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', 'There is no organization with that id.');
}

/** Organizations, and which of them a session works in. */
export class Organizations {
  constructor(
    private readonly directory: Directory,
    private readonly zones: OrganizationZones,
  ) {}

  async create(
    caller: SignedIn,
    { name, slug, timeZone, keepCurrentActiveOrganization }: RouteBody<'createOrganization'>,
  ): Promise<Organization> {
    if (!isWalled(this.directory.environment.tenancy.posture)) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'The "single" posture has one organization. Set OS_TENANCY_POSTURE to have more.',
      );
    }
    const created = await this.directory.change(async (transaction) => {
      await demandFreeSlug(transaction, slug);
      const organization = { id: newId(), name, slug, createdAt: new Date().toISOString() };
      await transaction.table(ORGANIZATIONS).insert([organization]);
      if (timeZone !== undefined) await this.zones.store(transaction, organization.id, timeZone);
      await insertMember(transaction, organization.id, caller.userId, 'owner');
      if (caller.sessionId !== undefined && !keepCurrentActiveOrganization) {
        await transaction
          .table(SESSIONS)
          .update({ id: caller.sessionId }, { activeOrganizationId: organization.id });
      }
      return organization;
    });
    await this.zones.catchUp();
    return this.#shown(created);
  }

  async update(
    caller: SignedIn,
    { organizationId, data }: RouteBody<'updateOrganization'>,
  ): Promise<Organization> {
    const id = organizationActedOn(this.directory.accessOf(caller), organizationId);
    demandRole(caller, id, 'admin');
    const updated = await this.directory.change(async (transaction) => {
      await existingOrganization(transaction, id);
      await this.zones.store(transaction, id, data.timeZone);
      return present(await transaction.table(ORGANIZATIONS).first({ id }), 'the organization');
    });
    await this.zones.catchUp();
    return this.#shown(updated);
  }

  async list(caller: SignedIn): Promise<Organization[]> {
    const organizations: RowOf<typeof ORGANIZATIONS>[] = [];
    for (const id of chunks(organizationIdsOf(caller), LIMITS.records)) {
      organizations.push(
        ...(await this.directory.reader
          .table(ORGANIZATIONS)
          .find({ id }, { orderBy: ['createdAt'] })),
      );
    }
    return organizations.map((row) => this.#shown(row));
  }

  /** An organization that does not exist answers as one that the caller is no member of. */
  async setActive(
    caller: SignedIn,
    { organizationId, organizationSlug }: RouteBody<'setActiveOrganization'>,
  ): Promise<Organization | null> {
    const sessionId = anySessionOf(caller);
    return this.directory.change(async (transaction) => {
      const where = organizationId ? { id: organizationId } : { slug: organizationSlug ?? '' };
      const organization = await transaction.table(ORGANIZATIONS).first(where);
      const isMember =
        organization &&
        (caller.confinedTo ?? organization.id) === organization.id &&
        (await activeMembers(transaction, organization.id, { userId: caller.userId })).length > 0;
      if (!isMember && (organizationId !== null || organizationSlug !== undefined)) {
        throw new ObjectsmithError(
          'PERMISSION_DENIED',
          'You are not a member of that organization.',
        );
      }
      if (organization) demandOpen(caller, organization.id);
      await transaction
        .table(SESSIONS)
        .update({ id: sessionId }, { activeOrganizationId: organization?.id ?? null });
      return organization ? this.#shown(organization) : null;
    });
  }

  #shown(row: RowOf<typeof ORGANIZATIONS>): Organization {
    return { ...row, timeZone: this.directory.environment.timeZones.of(row.id) };
  }
}
