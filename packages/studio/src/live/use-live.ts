import {
  focusManager,
  useQuery,
  useQueryClient,
  type Query,
  type QueryClient,
} from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { isOfUnknownName, isSettled } from '../server/refusals.js';
import { SESSION_QUERY } from '../session/session-query.js';
import { useWorkspace } from '../session/workspace.js';
import { whenFreeToMove } from '../ui/stillness.js';
import { coalesce } from './coalesce.js';
import { follow } from './follow.js';

/**
 * Reads the queries with `meta.live` again whenever a record of these objects is written, or the user returns.
 * A browser has six connections to a host for all of its tabs, so a screen calls this once, and a hidden tab has no stream.
 */
export function useLive(objects: readonly string[]): void {
  const [queries, workspace] = [useQueryClient(), useWorkspace()];
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  // A stream ends with its session. The next session, which has another expiry, opens its own.
  const session = useQuery({ ...SESSION_QUERY, enabled: false }).data?.session.expiresAt;
  const names = objects.join();
  useEffect(() => {
    if (!isVisible || session === undefined || names === '') return;
    const ending = new AbortController();
    const onChange = coalesce(() => readAgain(queries, ending.signal));
    void follow(names.split(','), ending.signal, onChange).then(async (refusal) => {
      if (isOfUnknownName(refusal)) await queries.invalidateQueries({ queryKey: ['workspace'] });
    });
    return () => ending.abort();
  }, [queries, isVisible, session, names]);
  useEffect(() => {
    const ending = new AbortController();
    const stop = focusManager.subscribe((isBack) => {
      if (isBack) void readAgain(queries, ending.signal);
    });
    return () => {
      stop();
      ending.abort();
    };
  }, [queries]);
  useEffect(() => {
    // A read can name what its key does not, such as the title field of a lookup's object.
    const predicate = ({ state }: Query): boolean => isOfUnknownName(state.error);
    void queries.refetchQueries({ predicate, type: 'active' }, { cancelRefetch: false });
  }, [queries, workspace]);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Other reads that an outage made fail are made again too. */
async function readAgain(queries: QueryClient, signal: AbortSignal): Promise<void> {
  const predicate = ({ meta, state: { error } }: Query): boolean =>
    meta?.live === true || (meta?.pinned !== true && error !== null && !isSettled(error));
  const joining = { cancelRefetch: false };
  // A read that is under way may be older than the change, and may be one that the user waits for.
  await queries.refetchQueries({ predicate, fetchStatus: 'fetching' }, joining);
  await whenFreeToMove();
  if (!signal.aborted) await queries.invalidateQueries({ predicate }, joining);
}
