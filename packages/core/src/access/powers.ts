import { RoleSchema, type Role } from '@objectsmith/spec';
import type { Powers, Principal } from './principal.js';

/** Whether one role is above another. */
export function outranks(role: Role, other: Role): boolean {
  return RoleSchema.options.indexOf(role) > RoleSchema.options.indexOf(other);
}

/** A user who has no more than a ceiling in any of their organizations. `null` is no ceiling. */
export function underCeiling(user: Principal, ceiling: Powers | null): Principal {
  if (!ceiling) return user;
  const memberships = user.memberships.map((each) => ({
    ...each,
    role: outranks(each.role, ceiling.role) ? ceiling.role : each.role,
    ceiling,
  }));
  return { ...user, memberships };
}
