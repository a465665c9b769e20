import { remember, resolveMembership, type OrganizationAccess } from '@objectsmith/core';
import type { Cohort } from '@objectsmith/identity';
import type { ItemChange, Registry, ResolvedObject } from '@objectsmith/registry';
import { byKey, isCatalogType, type AccessChange, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { returningGrants } from '../participants/grants.js';
import { applyRenames } from '../renames/renames.js';
import type { Proposal } from '../write-path/propose.js';
import { delegationMoves } from './delegation-moves.js';
import { brokenViews, keptVisible } from './hiding-warnings.js';
import { capabilityMoves, objectMoves, type Move } from './access-moves.js';

/** Who gains and loses what. Access is resolved once for each cohort of members, not for each user. */
export async function planAccess(
  context: ChangeContext,
  proposal: Proposal,
): Promise<{ changes: AccessChange[]; warnings: Issue[] }> {
  const { items, packages, binding, next, renames } = proposal;
  const { registry } = context.snapshot;
  const returning = returningGrants(proposal);
  const toggled = new Set<string | null>(
    packages.flatMap(({ id, before, after }) =>
      before && after && before.enabled !== after.enabled ? [id] : [],
    ),
  );
  const switched = new Set(
    next.registry.list('object').flatMap((row) => (toggled.has(row.packageId) ? [row.name] : [])),
  );
  const reshaped = [
    ...switched,
    ...binding.tables
      .filter(({ object, previous }) => object.sharingModel !== previous?.sharingModel)
      .map(({ object }) => object.name),
    ...binding.retiredTables.map(({ object }) => object),
  ];
  if (
    !items.some(({ type }) => isCatalogType(type)) &&
    returning.length + renames.options.size === 0 &&
    reshaped.length === 0
  ) {
    return { changes: [], warnings: [] };
  }

  // A rename moves nobody's access, so the old catalog and objects are read under the new names.
  const renamed = registry.list('permission').map((row): ItemChange => ({
    ...row,
    layer: 'environment',
    after: applyRenames(context.services.rules, row, renames, next.registry),
  }));
  const catalog = registry.with(renamed).catalog;
  const formerly = new Map(binding.tables.map(({ object, previous }) => [object.name, previous]));
  function objectBefore(name: string): ResolvedObject | undefined {
    const object = formerly.has(name) ? formerly.get(name) : registry.object(name);
    const fields = [...(object?.fields ?? [])].map(
      ([field, keys]) => [renames.fields.get(name)?.get(field) ?? field, keys] as const,
    );
    return object && { ...object, name, fields: new Map(fields) };
  }

  const moved = new Map<string, { move: Move; cohorts: Cohort[] }>();
  const standings: { part: OrganizationAccess; users: string[] }[] = [];
  for (const cohort of await context.services.grants.cohorts(
    context.store,
    context.confinedTo,
    returning,
  )) {
    const { membership } = cohort;
    const now = Date.now();
    const before = resolveMembership(cohort, membership, catalog, now);
    const after = resolveMembership(
      cohort,
      { ...membership, grants: [...membership.grants, ...cohort.returning] },
      next.registry.catalog,
      now,
    );
    standings.push({ part: after, users: cohort.members.map(({ userId }) => userId) });
    const named = objectsNamedByEither(before, after);
    const names = named.has('*') ? next.registry.list('object').map(({ name }) => name) : named;
    const moves = [...new Set([...names, ...reshaped])].flatMap((name) => [
      ...objectMoves(
        name,
        { part: before, object: ifServed(registry, objectBefore(name)) },
        { part: after, object: ifServed(next.registry, next.registry.object(name)) },
        switched.has(name),
      ),
    ]);
    for (const move of [
      ...capabilityMoves(before, after),
      ...delegationMoves(before, after),
      ...moves,
    ]) {
      remember(moved, Object.values(move).join(' '), () => ({ move, cohorts: [] })).cohorts.push(
        cohort,
      );
    }
  }
  const changes = [...moved].sort(byKey).map(([, { move, cohorts }]) => {
    const members = cohorts.flatMap((cohort) => cohort.members);
    const distinct = (key: 'userId' | 'organizationId'): number =>
      new Set(members.map((member) => member[key])).size;
    return { ...move, users: distinct('userId'), organizations: distinct('organizationId') };
  });
  const warnings = [
    ...brokenViews(changes, next.registry),
    ...keptVisible(catalog, next.registry, standings),
  ];
  return { changes, warnings };
}

/** Nobody reaches the objects of a disabled package. */
function ifServed(registry: Registry, object?: ResolvedObject): ResolvedObject | undefined {
  return object && registry.isEnabled(object.packageId) ? object : undefined;
}

/** The objects that the sets on either side speak of. With the same sets and positions on both, none. */
function objectsNamedByEither(before: OrganizationAccess, after: OrganizationAccess): Set<string> {
  const samePositions = before.positions.join() === after.positions.join();
  const sets = [...before.permissionSets, ...after.permissionSets].filter(
    (set) =>
      !samePositions || !before.permissionSets.includes(set) || !after.permissionSets.includes(set),
  );
  return new Set(
    sets.flatMap(({ objects = {}, fields = {}, rowLevelSecurity = [] }) => [
      ...Object.keys(objects),
      ...Object.keys(fields).map((key) => key.split('.')[0] ?? ''),
      ...rowLevelSecurity.map((rule) => rule.object),
    ]),
  );
}
