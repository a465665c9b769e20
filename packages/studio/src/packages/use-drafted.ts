import type { Definitions } from '@objectsmith/spec';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../server/client.js';
import { listItems } from '../server/metadata-queries.js';
import { useContents } from './package-contents.js';

/** The names of this package's drafts of a type. */
export function useDraftNames(type: string): string[] {
  return useContents()
    .entries.filter((entry) => entry.type === type && entry.draftedAt)
    .map(({ name }) => name);
}

/** Every item of a type, as it will be once this package's drafts are published. */
export function useDrafted<Type extends 'object' | 'dataset' | 'report' | 'dashboard'>(
  type: Type,
): UseQueryResult<Definitions[Type][]> {
  const drafted = useDraftNames(type);
  return useQuery({
    queryKey: ['drafted', type, drafted],
    placeholderData: (previous) => previous,
    async queryFn() {
      const [published, drafts] = await Promise.all([
        listItems(type, { translated: false }),
        Promise.all(
          drafted.map((name) => api.getMetaItem({ type, name, query: { state: 'draft' } })),
        ),
      ]);
      const all = [...published, ...drafts.map(({ item }) => item as unknown as Definitions[Type])];
      return [...new Map(all.map((item) => [item.name, item])).values()];
    },
  });
}
