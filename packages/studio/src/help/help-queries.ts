import {
  chaptersOf,
  inOrder,
  type BookDefinition,
  type Chapter,
  type DocDefinition,
} from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';
import { isObject } from '../text/json.js';
import { labelOf } from '../text/words.js';

/** A book with its docs. One without a `book` has those that are in none. */
export interface Shelf {
  book: BookDefinition | undefined;
  chapters: Chapter<DocDefinition>[];
}

const isList = (value: unknown): boolean => value === undefined || Array.isArray(value);

/** The docs that the user may read. One that was stored before docs were checked may have any shape. */
export const DOCS_QUERY = queryOptions({
  queryKey: ['docs'],
  queryFn: async () =>
    (await api.listMetaItems({ type: 'doc' })).items.filter(
      ({ content, tags }) => typeof content === 'string' && isList(tags),
    ) as unknown as DocDefinition[],
});

export const BOOKS_QUERY = queryOptions({
  queryKey: ['books'],
  queryFn: async () =>
    (await api.listMetaItems({ type: 'book' })).items.filter(
      ({ groups }) =>
        Array.isArray(groups) &&
        groups.every(
          (group) =>
            isObject(group) &&
            group.include !== null &&
            isList(group.pages) &&
            ![group.pages].flat().includes(null),
        ),
    ) as unknown as BookDefinition[],
});

export function shelvesOf(
  books: readonly BookDefinition[],
  docs: readonly DocDefinition[],
): Shelf[] {
  const shelves = inOrder(books).map((book) => ({ book, chapters: chaptersOf(book, docs) }));
  const shelved = new Set(shelves.flatMap(docsOn).map(({ name }) => name));
  const loose = inOrder(docs.filter(({ name }) => !shelved.has(name)));
  return [...shelves, { book: undefined, chapters: [{ label: undefined, docs: loose }] }]
    .map(({ book, chapters }) => ({
      book,
      chapters: chapters.filter((each) => each.docs.length > 0),
    }))
    .filter(({ chapters }) => chapters.length > 0);
}

export function docsOn({ chapters }: Shelf): DocDefinition[] {
  return chapters.flatMap(({ docs }) => docs);
}

/** Its label, or else a doc's first heading. */
export function titleOf({ name, label, content = '' }: DocDefinition): string {
  const heading = /^\s*# +(.+)/.exec(content)?.[1];
  return labelOf({ name, label: typeof label === 'string' ? label : heading });
}
