import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { SESSION_QUERY } from '../session/session-query.js';
import { hasCode, isOfUnknownName, isOutside, isViewOver } from './refusals.js';

/**
 * The cache of what the server said. An answer of 401 makes it ask whether the session has ended, one of 403 whether
 * the membership or the view as a member has, and a read of an unknown name what the names are now.
 */
export function createQueryClient(): QueryClient {
  /** The reads that have had the workspace read again, and have not succeeded since. */
  const outdated = new WeakSet<object>();
  function ask(queryKey: readonly unknown[], error: Error): void {
    void queries.invalidateQueries(
      { queryKey, predicate: ({ state }) => state.error !== error },
      { cancelRefetch: false },
    );
  }
  function onError(error: Error): void {
    if (hasCode(error, 'UNAUTHENTICATED')) ask(SESSION_QUERY.queryKey, error);
    const isHeld = hasCode(error, 'SECOND_FACTOR_REQUIRED');
    if (isHeld || isOutside(error) || isViewOver(error)) ask(['workspace'], error);
  }
  const queries: QueryClient = new QueryClient({
    queryCache: new QueryCache({
      onError(error, query) {
        onError(error);
        if (!isOfUnknownName(error) || outdated.has(query)) return;
        outdated.add(query);
        ask(['workspace'], error);
      },
      onSuccess: (_, query) => void outdated.delete(query),
    }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      queries: {
        retry: false,
        // The server may be on this machine, so being offline says nothing about it.
        networkMode: 'always',
        refetchOnReconnect: false,
        // `useLive` reads its own again, once the screen may move.
        refetchOnWindowFocus: ({ meta }) => meta?.live !== true,
      },
      mutations: { networkMode: 'always' },
    },
  });
  return queries;
}
