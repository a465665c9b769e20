import { ObjectsmithError } from '@objectsmith/core';
import type { ItemChange, ItemRow } from '@objectsmith/registry';
import { WriteOptionsSchema, type ItemKey } from '@objectsmith/spec';
import { z } from 'zod';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet, Conflict } from '../change-set.js';
import type { Origin } from '../origin.js';
import { HISTORY } from '../tables.js';

/** What every request about one item has. `ifMatch` is the version that the caller last saw. */
export const ItemRequestSchema = WriteOptionsSchema.extend({
  type: z.string(),
  name: z.string(),
  ifMatch: z.string().optional(),
});

/** What every request about one package has. */
export const PackageRequestSchema = WriteOptionsSchema.extend({ packageId: z.string() });

/** A conflict, unless the item is still the version that the caller saw. */
export function staleness(
  key: ItemKey,
  current: ItemRow | undefined,
  ifMatch: string | undefined,
): Conflict[] {
  const holds =
    ifMatch === undefined || (ifMatch === '*' ? current !== undefined : ifMatch === current?.hash);
  return holds ? [] : [{ ...key, paths: [''] }];
}

/** The change that sets the environment's row of an item, or with none, removes it. */
export function environmentChange(
  { snapshot }: ChangeContext,
  { type, name }: ItemKey,
  after: ItemRow | undefined,
): ItemChange {
  return {
    type,
    name,
    layer: 'environment',
    before: snapshot.registry.row({ type, name }, 'environment'),
    after,
  };
}

/** A change to items of any packages, with the same message in the log of each. */
export function acrossPackages(origin: Origin, items: ItemChange[], message: string): ChangeSet {
  const messages = new Map(items.map(({ after }) => [after?.packageId ?? null, message]));
  return { origin, packageId: null, message, messages, items };
}

/** The place of an item's latest version in the history; 0 before its first. */
export async function latestSeq({ store }: ChangeContext, key: ItemKey): Promise<number> {
  const last = await store
    .table(HISTORY)
    .first(
      { ...key, organizationId: null },
      { only: ['seq'], orderBy: ['version'], descending: true },
    );
  return last?.seq ?? 0;
}

export function noDraft({ type, name }: ItemKey): ObjectsmithError {
  return new ObjectsmithError('NO_DRAFT', `The ${type} "${name}" has no draft.`);
}
