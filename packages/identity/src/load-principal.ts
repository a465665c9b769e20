import { groupBy, type Grant, type Principal } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { deactivatedIn, EVERYWHERE, NOT_REMOVED } from './standing.js';
import { GRANT_TABLES, MEMBERS, USERS, type GrantRow } from './tables.js';

export const GRANT_TYPES = ['permission', 'position'] as const;

/** A grant with the member who has it. */
export type HeldGrant = Grant & Pick<GrantRow, 'userId' | 'organizationId'>;

/** A stored grant as the resolver takes it. */
export function toGrant(
  type: Grant['type'],
  row: Pick<GrantRow, 'name' | 'validFrom' | 'validUntil'>,
): Grant {
  const time = (text: string | null): number | null => (text === null ? null : Date.parse(text));
  return { type, name: row.name, validFrom: time(row.validFrom), validUntil: time(row.validUntil) };
}

/** The grants of one user, of one organization, or of all. */
export async function loadGrants(
  store: Store,
  where: { userId?: string; organizationId?: string },
): Promise<HeldGrant[]> {
  const only = ['userId', 'organizationId', 'name', 'validFrom', 'validUntil'] as const;
  const grants: HeldGrant[] = [];
  for (const type of GRANT_TYPES) {
    for (const row of await store
      .table(GRANT_TABLES[type])
      .find(where, { only, orderBy: ['name'] })) {
      grants.push({ ...row, ...toGrant(type, row) });
    }
  }
  return grants;
}

/**
 * What is stored about a user, without the memberships that are deactivated or whose organization is removed.
 * With `confined`, only that of the active organization counts.
 */
export async function loadPrincipal(
  store: Store,
  userId: string,
  activeOrganizationId: string | null,
  confined: boolean,
): Promise<Principal | undefined> {
  const user = await store.table(USERS).first({ id: userId });
  const closed = await deactivatedIn(store, userId);
  if (!user || closed.has(EVERYWHERE)) return undefined;
  const where = { userId, organizationId: confined ? (activeOrganizationId ?? '') : undefined };
  const members = (
    await store.table(MEMBERS).find(where, { matching: NOT_REMOVED, orderBy: ['createdAt', 'id'] })
  ).filter(({ organizationId }) => !closed.has(organizationId));
  const grants = groupBy(await loadGrants(store, where), (grant) => grant.organizationId);
  return {
    userId,
    email: user.email,
    name: user.name,
    isOperator: user.isOperator,
    activeOrganizationId,
    memberships: members.map(({ organizationId, role }) => ({
      organizationId,
      role,
      grants: grants.get(organizationId) ?? [],
    })),
  };
}
