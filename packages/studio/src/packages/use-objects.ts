import type { ObjectDefinition } from '@objectsmith/spec';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../server/client.js';
import { listItems } from '../server/metadata-queries.js';
import { useContents } from './package-contents.js';

/** Every object as it will be once this package's drafts are published. */
export function useObjects(): UseQueryResult<ObjectDefinition[]> {
  const { entries } = useContents();
  const drafted = entries
    .filter(({ type, draftedAt }) => type === 'object' && draftedAt)
    .map(({ name }) => name);
  return useQuery({
    queryKey: ['objects', drafted],
    placeholderData: (previous) => previous,
    async queryFn() {
      const [published, drafts] = await Promise.all([
        listItems('object', { translated: false }),
        Promise.all(
          drafted.map((name) =>
            api.getMetaItem({ type: 'object', name, query: { state: 'draft' } }),
          ),
        ),
      ]);
      const all = [...published, ...drafts.map(({ item }) => item as unknown as ObjectDefinition)];
      return [...new Map(all.map((object) => [object.name, object])).values()];
    },
  });
}
