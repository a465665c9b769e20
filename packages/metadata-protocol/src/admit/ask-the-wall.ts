import { ObjectsmithError, walledCatalogWriteVerdict, type JudgedItem } from '@objectsmith/core';
import { namesOfOrganization } from '@objectsmith/identity';
import type { ItemChange, ItemRow } from '@objectsmith/registry';
import { isCatalogType } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { traitsOf } from '../origin.js';
import type { Part } from '../participant.js';
import type { Proposal } from '../write-path/propose.js';
import { foreignReach } from './foreign-reach.js';
import { objectReach } from './object-reach.js';
import { sharedRoom } from './shared-room.js';

/** Puts a change to the wall, and gives its refusal if it has one. This is the only place that asks. */
export async function wallRefusal(
  context: ChangeContext,
  proposal: Proposal,
  parts: readonly Part[],
): Promise<ObjectsmithError | undefined> {
  const others = parts.flatMap(({ judged = [] }) => judged);
  const { environment, tenantAuthoring } = context.services;
  const verdict = await walledCatalogWriteVerdict({
    posture: environment.tenancy.posture,
    tenantAuthoring,
    access: context.access,
    items: async () => [...(await judgedItems(context, proposal)), ...others],
  });
  if (verdict.admitted) return undefined;
  const { message, catalogItems, items } = verdict;
  return new ObjectsmithError('PERMISSION_DENIED', message, { catalogItems, items });
}

async function judgedItems(context: ChangeContext, proposal: Proposal): Promise<JudgedItem[]> {
  const { changeSet, requested, drafts, packages, next } = proposal;
  const { origin } = changeSet;
  const { ships, isWholePackage } = traitsOf(origin);
  const before = context.snapshot.registry;
  // A draft is judged as the change that it would be.
  const drafted = drafts.flatMap(({ type, name, after }): ItemChange[] =>
    after ? [{ type, name, layer: 'environment', after }] : [],
  );
  const after = next.registry.with(drafted);
  const held = (id: string | null): ItemRow[] =>
    id === null
      ? []
      : [before, after].flatMap((registry) => registry.rowsOf(id).map(({ row }) => row));

  const rows = [
    ...[...requested, ...drafts].flatMap((change) => [
      change.before,
      change.after,
      before.served(change),
      after.served(change),
    ]),
    ...(ships ? packages.flatMap(({ id }) => held(id)) : []),
    ...(isWholePackage
      ? [changeSet.packageId, origin.kind === 'package' ? (origin.copyOf ?? null) : null]
          .flatMap(held)
          .filter(({ type }) => isCatalogType(type))
      : []),
    // Enabling starts whatever a package runs. Its catalog was in force all along.
    ...packages
      .flatMap(({ id, before: was, after: is }) =>
        was?.enabled === false && is?.enabled ? held(id) : [],
      )
      .filter(({ type }) => !isCatalogType(type)),
  ];
  const home = await namesOfOrganization(context.store, context.confinedTo);
  return [
    ...[...new Set(rows)].flatMap((row) =>
      row
        ? [
            {
              type: row.type,
              name: row.name,
              reach: context.services.rules.reach(row, after, home),
            },
          ]
        : [],
    ),
    ...(await foreignReach(context, proposal)),
    ...(await objectReach(context, proposal, after, [...requested, ...drafted])),
    ...(await sharedRoom(context, after, [...requested, ...drafted])),
  ];
}
