import type { BookDefinition, DocDefinition } from './schemas/doc.js';

type Group = NonNullable<BookDefinition['groups']>[number];

/** An item, with the package that it is in. */
type Packaged<Item> = Item & { _packageId?: string | null };

/** One group of a book, with its docs. */
export interface Chapter<Doc> {
  label: string | undefined;
  docs: Doc[];
}

/** Sorts by `order`, and leaves the rest as it is. */
export function inOrder<Item extends { order?: number | undefined }>(
  items: readonly Item[],
): Item[] {
  return items.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

/** The names that a group lists. `---` and `...` are marks of protocol 17's menus. */
export function pagesOf({ pages = [] }: Group): { name: string; label?: string | undefined }[] {
  return pages.flatMap((page) => {
    const { doc: name, label } = typeof page === 'string' ? { doc: page, label: undefined } : page;
    return name === undefined || name === '---' || name === '...' ? [] : { name, label };
  });
}

/** A book's groups with those of some docs that each holds. A doc stands where it is listed, or else in the first group that takes it. */
export function chaptersOf<Doc extends Packaged<DocDefinition>>(
  book: Packaged<BookDefinition>,
  docs: readonly Doc[],
): Chapter<Doc>[] {
  const groups = inOrder(book.groups ?? []);
  const byName = new Map(docs.map((doc) => [doc.name, doc]));
  const placed = new Set(groups.flatMap(pagesOf).map(({ name }) => name));
  const own = inOrder(docs.filter((doc) => (doc._packageId ?? null) === (book._packageId ?? null)));
  return groups.map((group) => {
    const listed = pagesOf(group).flatMap(({ name, label }) => {
      const doc = byName.get(name);
      return doc ? { ...doc, label: label ?? doc.label } : [];
    });
    const taken = own.filter((doc) => !placed.has(doc.name) && takes(group, doc));
    for (const { name } of taken) placed.add(name);
    return { label: group.label ?? group.key, docs: [...listed, ...taken] };
  });
}

function takes({ key, include }: Group, { name, group, tags = [] }: DocDefinition): boolean {
  if (group !== undefined && group === key) return true;
  if (include === undefined) return false;
  return typeof include === 'string' ? matches(include, name) : tags.includes(include.tag);
}

/** No regular expression, which a pattern of many stars would keep busy. */
function matches(pattern: string, name: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return name === first;
  let at = name.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : name.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && name.slice(at).endsWith(last);
}
