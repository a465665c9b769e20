import type { Definitions } from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.js';

/** The published items of a type, as far as the user may see them, in the user's language. They are for showing. */
export async function listItems<Type extends keyof Definitions>(
  type: Type,
  { translated = true } = {},
): Promise<Definitions[Type][]> {
  const { items } = await api.listMetaItems({ type, query: { translated } });
  return items as unknown as Definitions[Type][];
}

export const TYPES_QUERY = queryOptions({
  queryKey: ['types'],
  queryFn: async () => (await api.listMetaTypes()).entries,
  staleTime: 'static',
});
