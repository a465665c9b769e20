import { resolveMembership, type Principal } from '@objectsmith/core';
import { RoleSchema } from '@objectsmith/spec';
import type { Context } from '../context.js';
import type { Powers } from '../tables.js';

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
  const { capabilities } = resolveMembership(user, membership, catalog, Date.now());
  return { role: membership.role, capabilities: [...capabilities] };
}

const rankOf = ({ role }: Powers): number => RoleSchema.options.indexOf(role);

export function exceeds(powers: Powers | null, ceiling: Powers | null): boolean {
  if (!ceiling || !powers) return ceiling !== null;
  return (
    rankOf(powers) > rankOf(ceiling) ||
    powers.capabilities.some((name) => !ceiling.capabilities.includes(name))
  );
}

export function unite(a: Powers | null, b: Powers | null): Powers | null {
  if (!a || !b) return null;
  const capabilities = [...new Set([...a.capabilities, ...b.capabilities])];
  return { role: rankOf(a) > rankOf(b) ? a.role : b.role, capabilities };
}
