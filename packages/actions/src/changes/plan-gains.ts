import { objectPermission, resolveMembership, type OrganizationAccess } from '@objectsmith/core';
import type { Cohort } from '@objectsmith/identity';
import { returningGrants, type ChangeContext, type Proposal } from '@objectsmith/metadata-protocol';
import type { Registry } from '@objectsmith/registry';
import { isCatalogType, type AccessChange } from '@objectsmith/spec';
import { armedActions, type ArmedAction } from '../definition/armed-actions.js';
import { armedEndpoints } from '../endpoints/armed-endpoints.js';
import { lackedCapability } from '../invoke/standing.js';

/** The endpoints that a change opens to all, or closes. One that goes on to do something else counts as both. */
export function endpointMoves(before: Registry, after: Registry): AccessChange[] {
  const openIn = (registry: Registry): Map<string, Omit<AccessChange, 'change'>> =>
    new Map(
      [...armedEndpoints(registry)]
        .filter(([, { name, isOpen }]) => isOpen && !registry.isDormant({ type: 'api', name }))
        .map(([operation, { name, type, target, objectParams }]) => [
          JSON.stringify([operation, type, target, objectParams]),
          { kind: 'endpoint', name, operation, users: 0, organizations: 0 },
        ]),
    );
  const [was, will] = [openIn(before), openIn(after)];
  return [
    ...[...will].flatMap(([key, move]) =>
      was.has(key) ? [] : { ...move, change: 'gain' as const },
    ),
    ...[...was].flatMap(([key, move]) =>
      will.has(key) ? [] : { ...move, change: 'lose' as const },
    ),
  ];
}

/** Who gains and loses the actions that run as the system. */
export async function actionMoves(
  { services, store, confinedTo }: ChangeContext,
  proposal: Proposal,
  before: Registry,
  after: Registry,
): Promise<AccessChange[]> {
  const [was, will] = [systemActions(before), systemActions(after)];
  const names = [...new Set([...was.keys(), ...will.keys()])].sort();
  const mayMove =
    proposal.packages.length > 0 ||
    proposal.items.some(({ type }) => type === 'action' || isCatalogType(type)) ||
    names.some((name) => was.has(name) !== will.has(name));
  if (names.length === 0 || !mayMove) return [];
  const now = Date.now();
  const cohorts = await services.grants.cohorts(store, confinedTo, returningGrants(proposal));
  const standings = cohorts.map((cohort) => {
    const { membership, returning } = cohort;
    const regained = { ...membership, grants: [...membership.grants, ...returning] };
    const held = resolveMembership(cohort, membership, before.catalog, now);
    return {
      cohort,
      held,
      holds: resolveMembership(cohort, regained, after.catalog, now),
    };
  });
  return names.flatMap((name) =>
    (['gain', 'lose'] as const).flatMap((change): AccessChange[] => {
      const members = standings.flatMap(({ cohort, held, holds }) => {
        const could = mayInvoke(was.get(name), cohort, held, before);
        const can = mayInvoke(will.get(name), cohort, holds, after);
        return could !== can && can === (change === 'gain') ? cohort.members : [];
      });
      const distinct = (key: 'userId' | 'organizationId'): number =>
        new Set(members.map((member) => member[key])).size;
      const counts = { users: distinct('userId'), organizations: distinct('organizationId') };
      return members.length > 0 ? [{ kind: 'action', name, change, ...counts }] : [];
    }),
  );
}

function systemActions(registry: Registry): Map<string, ArmedAction> {
  const actions = armedActions(registry).filter(
    ({ name, widens }) => widens && !registry.isDormant({ type: 'action', name }),
  );
  return new Map(actions.map((action) => [action.name, action]));
}

/** Its conditions may hold for some record, so they are left out. */
function mayInvoke(
  action: ArmedAction | undefined,
  { isOperator }: Cohort,
  active: OrganizationAccess,
  registry: Registry,
): boolean {
  if (!action || lackedCapability(action, { isOperator, active }) !== undefined) return false;
  const object = registry.object(action.objectName ?? '');
  return !object || objectPermission(active, object).allowRead;
}
