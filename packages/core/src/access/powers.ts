import { RoleSchema, type Role } from '@objectsmith/spec';
import type { Caller, Powers, Principal } from './principal.js';

/** Whether one role is above another. */
export function outranks(role: Role, other: Role): boolean {
  return RoleSchema.options.indexOf(role) > RoleSchema.options.indexOf(other);
}

/** Whether some powers go beyond a ceiling. `null` is everything. */
export function exceeds(powers: Powers | null, ceiling: Powers | null): boolean {
  if (!ceiling || !powers) return ceiling !== null;
  return (
    outranks(powers.role, ceiling.role) ||
    powers.capabilities.some((name) => !ceiling.capabilities.includes(name))
  );
}

/** A user who has no more than a ceiling in any of their organizations. Without one, they are as they were. */
export function underCeiling(user: Principal, ceiling: Powers | null | undefined): Principal {
  if (!ceiling) return user;
  const memberships = user.memberships.map((each) => ({
    ...each,
    role: outranks(each.role, ceiling.role) ? ceiling.role : each.role,
    ceiling,
  }));
  return { ...user, memberships };
}

/** The ceiling that a caller is under, for what outlasts their request to keep. */
export function ceilingOn(caller: Caller): Powers | undefined {
  return 'userId' in caller ? caller.memberships.find((each) => each.ceiling)?.ceiling : undefined;
}
