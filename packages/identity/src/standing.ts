import { ObjectsmithError } from '@objectsmith/core';
import { column, not, type Predicate, type Store } from '@objectsmith/driver-sql';
import {
  DEACTIVATIONS,
  INVITATIONS,
  MEMBERS,
  ORGANIZATIONS,
  REMOVED_ORGANIZATIONS,
} from './tables.js';

/** In place of an organization's id: the whole account. */
export const EVERYWHERE = '';

/** The rows whose organization has not been removed. */
export const NOT_REMOVED: Predicate = not({
  kind: 'related',
  subject: column('organization_id'),
  table: REMOVED_ORGANIZATIONS.name,
  key: 'id',
  where: true,
});

/** The organizations that have deactivated a user, and `EVERYWHERE` if the operator has. */
export async function deactivatedIn(store: Store, userId: string): Promise<Set<string>> {
  const rows = await store.table(DEACTIVATIONS).find({ userId }, { only: ['organizationId'] });
  return new Set(rows.map(({ organizationId }) => organizationId));
}

/** Those of some users who are members of an organization and not deactivated, the longest-standing first. */
export async function activeMembers(
  store: Store,
  organizationId: string,
  where: { userId?: string | readonly string[]; role?: 'owner' },
): Promise<string[]> {
  const members = await store
    .table(MEMBERS)
    .find({ organizationId, ...where }, { only: ['userId'], orderBy: ['createdAt', 'id'] });
  const userId = members.map((member) => member.userId);
  const inactive = await store
    .table(DEACTIVATIONS)
    .find({ userId, organizationId: [organizationId, EVERYWHERE] }, { only: ['userId'] });
  const closed = new Set(inactive.map((row) => row.userId));
  return userId.filter((id) => !closed.has(id));
}

/**
 * Whether a user may not sign in: the operator has said so, or all of their organizations have. Then another's
 * invitation still lets them in, so that no tenant keeps someone from joining the next.
 */
export async function isLockedOut(
  store: Store,
  { id: userId, email }: { id: string; email: string },
): Promise<boolean> {
  const closed = await deactivatedIn(store, userId);
  if (closed.size === 0 || closed.has(EVERYWHERE)) return closed.size > 0;
  const open = {
    email,
    status: 'pending',
    expiresAt: { above: new Date().toISOString() },
  } as const;
  const only = ['organizationId'] as const;
  return [
    ...(await store.table(MEMBERS).find({ userId }, { only })),
    ...(await store.table(INVITATIONS).find(open, { only })),
  ].every(({ organizationId }) => closed.has(organizationId));
}

/** Refuses a slug that an organization has. A removed one keeps its own until it is erased. */
export async function demandFreeSlug(store: Store, slug: string): Promise<void> {
  if (await store.table(ORGANIZATIONS).first({ slug })) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      `An organization has the slug "${slug}" already.`,
    );
  }
  if (await store.table(REMOVED_ORGANIZATIONS).first({ slug })) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      `A removed organization has the slug "${slug}". Restore or erase that one, or choose another slug.`,
    );
  }
}
