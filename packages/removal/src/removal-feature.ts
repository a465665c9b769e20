import type { CoreParts, FeatureWithRoutes, Handlers } from '@objectsmith/feature';
import type { REMOVAL_ROUTES } from '@objectsmith/spec';
import { demandWall } from './organizations/demand-wall.js';
import { organizationErasure } from './organizations/organization-erasure.js';
import { Removals } from './organizations/removals.js';
import { deactivateUser, reactivateUser } from './users/deactivate-user.js';
import { eraseUser } from './users/erase-user.js';
import { userErasure } from './users/user-erasure.js';
import { WriteGuard } from './write-guard.js';

type Routes = keyof typeof REMOVAL_ROUTES;

/** Lets organizations and users leave. A removed organization can be restored for so many `days`. */
export function removal({ days }: { days: number }): FeatureWithRoutes<Routes> {
  const guard = new WriteGuard();
  return {
    admission: () => guard,
    observers: () => [guard],
    jobs: (parts) => [organizationErasure(parts), userErasure(parts)],
    clocks: (parts) => [new Removals(parts, days).eraseDue],
    boot: demandWall,
    handlers: (parts) => handlers(parts, new Removals(parts, days)),
  };
}

function handlers(parts: CoreParts, removals: Removals): Handlers<Routes> {
  return {
    deleteOrganization: (request) => removals.remove(request),
    listRemovedOrganizations: () => removals.list(),
    restoreOrganization: ({ body }) => removals.restore(body.organizationId),
    eraseOrganization: (request) => removals.erase(request),
    deactivateUser: ({ caller, body }) => deactivateUser(parts, caller, body),
    reactivateUser: ({ caller, body }) => reactivateUser(parts, caller, body),
    eraseUser: (request) => eraseUser(parts, request),
  };
}
