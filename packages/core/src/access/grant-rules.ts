import { RoleSchema, type Role } from '@objectsmith/spec';
import { ObjectsmithError } from '../objectsmith-error.js';
import type { Access, Catalog } from './access.js';
import type { Grant, Principal } from './principal.js';
import { capabilitiesIn, setsGivenBy } from './resolve-access.js';

/** The organization that a request acts on. Only the operator may name one that is not active. */
export function organizationActedOn(access: Access, named: string | null | undefined): string {
  const active = access.active?.organizationId;
  const organizationId = named ?? active;
  if (organizationId === undefined) throw denied('This takes an active organization.');
  if (organizationId !== active && !access.isOperator) {
    throw denied('Only the operator acts on an organization other than the active one.');
  }
  return organizationId;
}

/** Nobody gives, changes or takes away a role above their own. */
export function demandRole(caller: Principal, organizationId: string, role: Role): void {
  if (caller.isOperator) return;
  const held = caller.memberships.find(
    (membership) => membership.organizationId === organizationId,
  );
  const rank = (name: Role | undefined): number =>
    RoleSchema.options.findIndex((option) => option === name);
  if (rank(role) > rank(held?.role)) throw denied(`The role "${role}" is above your own.`);
}

/** Nobody grants a capability that they do not hold. */
export function demandGrantable(
  access: Access,
  grant: Pick<Grant, 'type' | 'name'>,
  catalog: Catalog,
): void {
  if (access.isOperator) return;
  const carried = [...capabilitiesIn(setsGivenBy(grant, catalog))];
  const lacking = carried.filter((capability) => !access.active?.capabilities.has(capability));
  if (lacking.length > 0) {
    throw denied(
      `"${grant.name}" carries ${lacking.join(', ')}, which you do not hold and so cannot grant.`,
    );
  }
}

function denied(message: string): ObjectsmithError {
  return new ObjectsmithError('PERMISSION_DENIED', message);
}
