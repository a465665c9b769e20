import type { OrganizationAccess } from '@objectsmith/core';
import type { Move } from './access-moves.js';

type Grantable = Omit<Move, 'change'>;

/** What a member comes to grant by an `adminScope`, or no longer can. Whoever manages the members has no use for one. */
export function delegationMoves(before: OrganizationAccess, after: OrganizationAccess): Move[] {
  if ([before, after].some(({ capabilities }) => capabilities.has('manage_org_users'))) return [];
  const [had, has] = [grantables(before), grantables(after)];
  return [
    ...beyond(has, had).map((each): Move => ({ ...each, change: 'gain' })),
    ...beyond(had, has).map((each): Move => ({ ...each, change: 'lose' })),
  ];
}

function grantables({ delegations }: OrganizationAccess): Grantable[] {
  return delegations.flatMap(({ businessUnit, includeSubtree, ...names }) =>
    (['permission', 'position'] as const).flatMap((operation) =>
      names[operation].map((name) => ({
        kind: 'grant' as const,
        name,
        operation,
        businessUnit,
        includeSubtree,
      })),
    ),
  );
}

/** Those that the others do not take in. A unit with its subtree takes in the unit alone. */
function beyond(some: readonly Grantable[], others: readonly Grantable[]): Grantable[] {
  const covered = new Set(
    others
      .flatMap((each) => [each, { ...each, includeSubtree: false }])
      .map((each) => JSON.stringify(each)),
  );
  return some.filter((each) => !covered.has(JSON.stringify(each)));
}
