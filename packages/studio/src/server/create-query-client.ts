import { ApiError } from '@objectsmith/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { SESSION_QUERY } from '../session/session-query.js';

/** The cache of what the server said. An answer of 401 makes it ask whether the session has ended. */
export function createQueryClient(): QueryClient {
  function onError(error: Error): void {
    if (error instanceof ApiError && error.code === 'UNAUTHENTICATED') {
      void queries.invalidateQueries(
        { queryKey: SESSION_QUERY.queryKey },
        { cancelRefetch: false },
      );
    }
  }
  const queries: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // The server may be on this machine, so being offline says nothing about it.
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  return queries;
}
