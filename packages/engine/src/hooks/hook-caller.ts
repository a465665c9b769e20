import { remember, systemCaller, type Caller, type Principal } from '@objectsmith/core';

/** Access, and all that is compiled from it, is kept with a caller. So a writer's hooks share theirs. */
const users = new WeakMap<Principal, Map<string | null, Principal>>();
const systems = new WeakMap<Caller, Map<string | null, Caller>>();

/** A user within one of their organizations, and no other. */
export function confinedTo(user: Principal, organizationId: string | null): Principal {
  const known = remember(users, user, () => new Map<string | null, Principal>());
  return remember(known, organizationId, () => ({
    ...user,
    activeOrganizationId: organizationId,
    memberships: user.memberships.filter((each) => each.organizationId === organizationId),
  }));
}

/** Whom a hook acts as: its writer or the system, and either within one organization. */
export function hookCaller(
  writer: Caller,
  organizationId: string | null,
  runAs: 'writer' | 'system',
): Caller {
  if (runAs === 'writer' && 'userId' in writer) return confinedTo(writer, organizationId);
  const known = remember(systems, writer, () => new Map<string | null, Caller>());
  return remember(known, organizationId, () => systemCaller(organizationId));
}
