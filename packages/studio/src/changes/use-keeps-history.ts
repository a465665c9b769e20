import { useQuery } from '@tanstack/react-query';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';

/** Whether the server keeps a history of records; `undefined` until it has said. */
export function useKeepsHistory(): boolean | undefined {
  const { isSuccess, error } = useQuery({
    queryKey: ['keeps-history'],
    queryFn: () => api.listChanges({ query: { top: 1 } }),
    staleTime: 'static',
  });
  return hasCode(error, 'NOT_IN_HISTORY') ? false : isSuccess || undefined;
}
