import { useQuery, useQueryClient, type Query, type QueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { SESSION_QUERY } from '../session/session-query.js';
import { whenFreeToMove } from '../ui/stillness.js';
import { coalesce } from './coalesce.js';
import { follow } from './follow.js';

/**
 * Reads the queries with `meta.live` again whenever a record of these objects is written. A browser has six
 * connections to a host for all of its tabs, so a screen calls this once, and a hidden tab has no stream.
 */
export function useLive(objects: readonly string[]): void {
  const queries = useQueryClient();
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  // A stream ends with its session. The next session, which has another expiry, opens its own.
  const session = useQuery({ ...SESSION_QUERY, enabled: false }).data?.session.expiresAt;
  const names = objects.join();
  useEffect(() => {
    if (!isVisible || session === undefined || names === '') return;
    const ending = new AbortController();
    const onChange = coalesce(() => readAgain(queries, ending.signal));
    void follow(names.split(','), ending.signal, onChange);
    return () => ending.abort();
  }, [queries, isVisible, session, names]);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

async function readAgain(queries: QueryClient, signal: AbortSignal): Promise<void> {
  const predicate = ({ meta }: Query): boolean => meta?.live === true;
  const joining = { cancelRefetch: false };
  // A read that is under way may be older than the change, and may be one that the user waits for.
  await queries.refetchQueries({ predicate, fetchStatus: 'fetching' }, joining);
  await whenFreeToMove();
  if (!signal.aborted) await queries.invalidateQueries({ predicate }, joining);
}
