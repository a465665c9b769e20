import { chunks, groupBy } from '@objectsmith/core';
import { COMMITS, ITEMS } from '@objectsmith/driver-sql';
import { keyOf } from '@objectsmith/registry';
import { LIMITS, type ItemKey } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { HISTORY, MAKERS } from '../tables.js';

/** By name, the user who made each that is or was in use. Null is for the runtime. */
type Authors = Map<string, string | null>;

/** A package among the keys of items. */
export function packageKey(id: string): ItemKey {
  return { type: 'package', name: id };
}

/**
 * Tells which of some items and packages are not a tenant's to change: those that the operator or another
 * organization made. A name stays theirs after it is removed, since an undo can bring it back.
 */
export async function foreignAmong(
  context: ChangeContext,
  keys: readonly ItemKey[],
): Promise<(key: ItemKey) => boolean> {
  const { store, confinedTo, actor } = context;
  const foreign = new Set<string>();
  for (const [type, ofType] of groupBy(keys, (key) => key.type)) {
    for (const names of chunks([...new Set(ofType.map(({ name }) => name))], LIMITS.records)) {
      const makers = await store.table(MAKERS).find({ type, name: names });
      const homes = new Map(makers.map(({ name, organizationId }) => [name, organizationId]));
      const others = names.filter((name) => homes.get(name) !== confinedTo);
      const authors = await (type === 'package'
        ? packageAuthors(context, others)
        : itemAuthors(context, type, others));
      for (const [name, author] of authors) {
        // What was made before there was a wall, or a note of its organization, is left to its author.
        if (homes.has(name) || author !== actor) foreign.add(keyOf({ type, name }));
      }
    }
  }
  return (key) => foreign.has(keyOf(key));
}

async function itemAuthors(
  { store }: ChangeContext,
  type: string,
  names: readonly string[],
): Promise<Authors> {
  const where = { type, name: names, organizationId: null };
  const rows = await store
    .table(ITEMS)
    .find({ ...where, state: ['active', 'draft'] }, { only: ['name', 'state', 'updatedBy'] });
  const events = await store
    .table(HISTORY)
    .find(where, { only: ['name', 'op', 'actor'], orderBy: ['version'] });
  // Later entries win: a draft counts only for a name that was never published.
  return new Map([
    ...rows.map(({ name, updatedBy }) => [name, updatedBy] as const),
    ...[...rows.filter(({ state }) => state === 'active'), ...events].map(
      ({ name }) => [name, null] as const,
    ),
    ...events.filter(({ op }) => op === 'create').map(({ name, actor }) => [name, actor] as const),
  ]);
}

async function packageAuthors(
  { store, snapshot }: ChangeContext,
  ids: readonly string[],
): Promise<Authors> {
  const authors: Authors = new Map();
  for (const id of ids) {
    const record = snapshot.registry.packages.get(id);
    const last = record
      ? { actor: record.installedBy }
      : await store
          .table(COMMITS)
          .first({ packageId: id }, { only: ['actor'], orderBy: ['revision'], descending: true });
    if (last) authors.set(id, last.actor);
  }
  return authors;
}
