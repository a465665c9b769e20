import { remember, systemCaller, type Caller } from '@objectsmith/core';

/** Access, and all that is compiled from it, is kept with a caller. So a writer's hooks share theirs. */
const known = new WeakMap<Caller, Map<string, Caller>>();

/** Whom a hook acts as: its writer or the system, and either within one organization. */
export function hookCaller(
  writer: Caller,
  organizationId: string | null,
  runAs: 'writer' | 'system',
): Caller {
  const callers = remember(known, writer, () => new Map<string, Caller>());
  return remember(callers, `${runAs} ${String(organizationId)}`, () =>
    runAs === 'writer' && 'userId' in writer
      ? {
          ...writer,
          activeOrganizationId: organizationId,
          memberships: writer.memberships.filter((each) => each.organizationId === organizationId),
        }
      : systemCaller(organizationId),
  );
}
