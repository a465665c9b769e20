import type { Delegation, PermissionSetDefinition } from '@objectsmith/spec';
import type { Catalog, OrganizationAccess } from './access.js';

/**
 * What the held sets let a member grant. Nobody passes on a capability that they lack, or the right to grant.
 * A position may open more than its sets do, by rules that name it, so it has to be `delegatable` too.
 */
export function delegationsOf(
  { permissionSets, capabilities }: Pick<OrganizationAccess, 'permissionSets' | 'capabilities'>,
  catalog: Catalog,
): Delegation[] {
  const mayPassOn = (set: PermissionSetDefinition | undefined): boolean =>
    set !== undefined &&
    set.adminScope?.manageAssignments !== true &&
    (set.systemPermissions ?? []).every((capability) => capabilities.has(capability));
  return permissionSets.flatMap(({ adminScope }) => {
    if (!adminScope?.manageAssignments) return [];
    const { businessUnit, includeSubtree = false, assignablePermissionSets = [] } = adminScope;
    const permission = assignablePermissionSets.filter((name) =>
      mayPassOn(catalog.permissionSets.get(name)),
    );
    const position = [...catalog.positions.values()]
      .filter(
        ({ delegatable, permissionSets: carried = [] }) =>
          delegatable === true &&
          carried.length > 0 &&
          carried.every((name) => permission.includes(name)),
      )
      .map(({ name }) => name);
    return { businessUnit, includeSubtree, permission, position };
  });
}
