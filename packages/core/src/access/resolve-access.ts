import type { PermissionSetDefinition, Rung } from '@objectsmith/spec';
import type { Tenancy } from '../tenancy/posture.js';
import type { Access, Catalog, OrganizationAccess } from './access.js';
import { delegationsOf } from './delegations.js';
import type { Caller, Grant, Membership, Principal, SystemCaller } from './principal.js';

/** Works out what a caller may do. It is pure: the clock comes in as `now`. */
export function resolveAccess(
  caller: Caller,
  catalog: Catalog,
  tenancy: Tenancy,
  now: number,
): Access {
  if ('isSystem' in caller) return systemAccess(caller, catalog);

  const activeId =
    tenancy.posture === 'single' ? tenancy.defaultOrganizationId : caller.activeOrganizationId;
  const reached = caller.memberships.filter(
    (membership) => tenancy.posture === 'group' || membership.organizationId === activeId,
  );
  const viewer = caller.viewer && resolveAccess(caller.viewer, catalog, tenancy, now);
  const scope = reached.map((membership) => {
    const part = resolveMembership(caller, membership, catalog, now);
    return viewer ? withCapabilitiesOf(viewer, part) : part;
  });
  const bounds = reached.flatMap(({ grants }) =>
    grants.flatMap((grant) => [grant.validFrom, grant.validUntil]),
  );
  return {
    user: { id: caller.userId, email: caller.email, name: caller.name },
    isSystem: false,
    isOperator: caller.isOperator,
    active: scope.find((part) => part.organizationId === activeId),
    scope,
    viewer,
    key: caller.key,
    validUntil: bounds.reduce<number>(
      (next, at) => (at !== null && at > now ? Math.min(next, at) : next),
      viewer?.validUntil ?? Infinity,
    ),
  };
}

/** Viewing as someone lends no capability. */
function withCapabilitiesOf({ active }: Access, part: OrganizationAccess): OrganizationAccess {
  const shared = [...part.capabilities].filter((name) => active?.capabilities.has(name));
  return { ...part, capabilities: new Set(shared) };
}

/** What one membership gives. A grant whose name is not in the catalog gives nothing. */
export function resolveMembership(
  { isOperator }: Pick<Principal, 'isOperator'>,
  membership: Membership,
  catalog: Catalog,
  now: number,
): OrganizationAccess {
  const grants = membership.grants.filter((grant) => isInForce(grant, now));
  const granted = grants.flatMap((grant) => setsGivenBy(grant, catalog));
  const permissionSets = [...new Set([...catalog.defaultSets, ...granted])];
  const positions = grants.filter(
    ({ type, name }) => type === 'position' && catalog.positions.has(name),
  );

  const tenantRung: Rung = membership.role === 'member' ? 'MEMBER' : 'TENANT_ADMIN';
  const capabilities = capabilitiesIn(permissionSets);
  if (tenantRung === 'TENANT_ADMIN') capabilities.add('manage_org_users');
  if (membership.ceiling) {
    const allowed = [...membership.ceiling.capabilities, ...capabilitiesIn(catalog.defaultSets)];
    for (const name of capabilities) if (!allowed.includes(name)) capabilities.delete(name);
  }
  return {
    organizationId: membership.organizationId,
    rung: isOperator ? 'PLATFORM_ADMIN' : tenantRung,
    role: membership.role,
    positions: [...new Set(positions.map((grant) => grant.name))],
    permissionSets,
    capabilities: isOperator ? new Set([...catalog.capabilities, ...capabilities]) : capabilities,
    delegations: delegationsOf({ permissionSets, capabilities }, catalog),
  };
}

/** Whether a moment lies in a grant's window, which includes its start and not its end. */
export function isInForce({ validFrom, validUntil }: Grant, now: number): boolean {
  return (validFrom ?? -Infinity) <= now && now < (validUntil ?? Infinity);
}

/** The permission sets that come with a grant. */
export function setsGivenBy(
  grant: Pick<Grant, 'type' | 'name'>,
  catalog: Catalog,
): PermissionSetDefinition[] {
  const names =
    grant.type === 'permission' ? [grant.name] : catalog.positions.get(grant.name)?.permissionSets;
  return (names ?? []).flatMap((name) => catalog.permissionSets.get(name) ?? []);
}

/** The capabilities that some permission sets carry. */
export function capabilitiesIn(sets: readonly PermissionSetDefinition[]): Set<string> {
  return new Set(sets.flatMap((set) => set.systemPermissions ?? []));
}

function systemAccess({ organizationId }: SystemCaller, { capabilities }: Catalog): Access {
  const scope: OrganizationAccess[] =
    organizationId === null
      ? []
      : [
          {
            organizationId,
            rung: 'PLATFORM_ADMIN',
            positions: [],
            permissionSets: [],
            capabilities,
            delegations: [],
          },
        ];
  return {
    user: undefined,
    isSystem: true,
    isOperator: true,
    active: scope[0],
    scope,
    validUntil: Infinity,
  };
}
