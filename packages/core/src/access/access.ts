import type {
  BuiltInCapability,
  Delegation,
  PermissionSetDefinition,
  PositionDefinition,
  Role,
  RouteAccess,
  Rung,
} from '@objectsmith/spec';
import { ObjectsmithError } from '../objectsmith-error.js';
import type { CallerKey } from './principal.js';

/** The published positions, permission sets and capabilities. */
export interface Catalog {
  permissionSets: ReadonlyMap<string, PermissionSetDefinition>;
  defaultSets: readonly PermissionSetDefinition[];
  positions: ReadonlyMap<string, PositionDefinition>;
  /** Built-in ones included. */
  capabilities: ReadonlySet<string>;
}

/** What a caller holds in one organization. */
export interface OrganizationAccess {
  organizationId: string;
  rung: Rung;
  /** Absent for the runtime itself. */
  role?: Role;
  positions: readonly string[];
  permissionSets: readonly PermissionSetDefinition[];
  capabilities: ReadonlySet<string>;
  delegations: readonly Delegation[];
}

/** What a caller may do, as resolved at one moment against one catalog. */
export interface Access {
  /** Absent for the runtime itself. */
  user: { id: string; email: string; name: string } | undefined;
  isSystem: boolean;
  /** Stands on the operator's rung, as the runtime itself does too. */
  isOperator: boolean;
  /** Absent with no active organization, or when its membership has ended. */
  active: OrganizationAccess | undefined;
  /** The organizations whose records the posture lets the caller reach. */
  scope: readonly OrganizationAccess[];
  /** The access of the admin who is reading as this user. */
  viewer?: Access | undefined;
  /** The API key that the caller came with. Its limits come on top of all the rest. */
  key?: CallerKey | undefined;
  /** When a grant next starts or ends. */
  validUntil: number;
}

/** Whether the caller holds a capability in the active organization. */
export function holds(access: Access, capability: BuiltInCapability): boolean {
  return access.isOperator || access.active?.capabilities.has(capability) === true;
}

/** Refuses a signed-in caller who does not have what a route or verb needs. */
export function demand(access: Access, needed: RouteAccess): void {
  if (needed === 'public' || needed === 'user' || access.isOperator) return;
  if (needed === 'operator') {
    throw new ObjectsmithError('PERMISSION_DENIED', 'Only the operator may do this.');
  }
  if (needed.some((capability) => holds(access, capability))) return;
  const names = needed.map((capability) => `"${capability}"`).join(' or ');
  throw new ObjectsmithError('PERMISSION_DENIED', `This takes the capability ${names}.`);
}
