import {
  outranks,
  resolveMembership,
  type Membership,
  type Powers,
  type Principal,
} from '@objectsmith/core';
import type { Context } from '../context.js';

// Whoever controls a provider can sign in as its users. So nobody's provider opens an account that may do more than they may.

/** What a user may do in an organization. `null` is everything, as for the operator. */
export function powersOf(
  { environment }: Context,
  user: Principal,
  organizationId: string | null,
): Powers | null {
  if (user.isOperator) return null;
  const membership = user.memberships.find((each) => each.organizationId === organizationId);
  if (!membership) return { role: 'member', capabilities: [] };
  const { catalog } = environment.current.registry;
  const heldBy = (holder: Membership): string[] => [
    ...resolveMembership(user, holder, catalog, Date.now()).capabilities,
  ];
  // Otherwise a capability that a later release gives to everyone would shut everyone out.
  const common = heldBy({ ...membership, role: 'member', grants: [] });
  const capabilities = heldBy(membership).filter((name) => !common.includes(name));
  return { role: membership.role, capabilities };
}

export function unite(a: Powers | null, b: Powers | null): Powers | null {
  if (!a || !b) return null;
  const capabilities = [...new Set([...a.capabilities, ...b.capabilities])];
  return { role: outranks(a.role, b.role) ? a.role : b.role, capabilities };
}
