import type { InvalidateOptions, QueryClient, QueryFilters } from '@tanstack/react-query';

/**
 * Reads queries again that the user has not asked for. One that has only ever failed keeps its error meanwhile.
 * It would go back to loading, so that its notice blinked, lost the focus and was read out at every poll.
 */
export function refresh(
  queries: QueryClient,
  filters: QueryFilters,
  options?: InvalidateOptions,
): Promise<void> {
  const before = queries
    .getQueryCache()
    .findAll(filters)
    .map((query) => ({ query, error: query.state.error }));
  const reading = queries.invalidateQueries(filters, options);
  for (const { query, error } of before) if (error) query.setState({ error, status: 'error' });
  return reading;
}
