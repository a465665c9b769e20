import { remember } from '@objectsmith/core';
import { chaptersOf, isJsonObject } from '@objectsmith/spec';
import { definitionOf, type ItemRow } from './item-row.js';
import type { Registry } from './registry.js';

const known = new WeakMap<Registry, Map<string, ItemRow[]>>();

/** Whether a book is for every member. It goes by the stored body, since a malformed book must stay closed too. */
export function isOpenBook({ body: { audience = 'org' } }: Pick<ItemRow, 'body'>): boolean {
  return audience === 'org' || audience === 'public';
}

/** The permission set that a book is for, if it names one. */
export function audienceOf({ body: { audience } }: Pick<ItemRow, 'body'>): string | undefined {
  const set = isJsonObject(audience) ? audience.permissionSet : undefined;
  return typeof set === 'string' ? set : undefined;
}

/** Whether a member who holds some permission sets may read an item, as far as books decide that. */
export function isForReader(row: ItemRow, registry: Registry, sets: readonly string[]): boolean {
  const opens = (book: ItemRow): boolean =>
    isOpenBook(book) || sets.includes(audienceOf(book) ?? '');
  if (row.type === 'book') return opens(row);
  return row.type !== 'doc' || (booksByDoc(registry).get(row.name)?.some(opens) ?? true);
}

/** An open book counts only for its own package's docs, or anyone could open a doc by listing it. */
function booksByDoc(registry: Registry): Map<string, ItemRow[]> {
  return remember(known, registry, () => {
    const docs = registry
      .list('doc')
      .map((row) => ({ ...definitionOf(row, 'doc'), name: row.name, _packageId: row.packageId }));
    const byDoc = new Map<string, ItemRow[]>();
    for (const row of registry.list('book')) {
      const { name, packageId } = row;
      // What a malformed book holds is not known, so it may be any doc of its package.
      const { groups } = definitionOf(row, 'book') ?? {
        groups: isOpenBook(row) ? [] : [{ include: '*' }],
      };
      const chapters = chaptersOf({ name, groups, _packageId: packageId }, docs);
      for (const doc of chapters.flatMap((chapter) => chapter.docs)) {
        const counts = !isOpenBook(row) || (packageId !== null && packageId === doc._packageId);
        if (counts) remember(byDoc, doc.name, () => []).push(row);
      }
    }
    return byDoc;
  });
}
