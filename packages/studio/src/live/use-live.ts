import { focusManager, useQueryClient, type Query, type QueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { client } from '../server/client.js';
import { hasCode, isOfUnknownName, isSettled } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { whenFreeToMove } from '../ui/stillness.js';
import { amongWindows } from './among-windows.js';
import { coalesce } from './coalesce.js';
import { follow } from './follow.js';
import { poll } from './poll.js';
import { refresh } from './refresh.js';
import { useStreamingSession } from './use-streaming-session.js';

/** So many windows have a stream of records. With the bell's, that leaves two connections for requests. */
const STREAMS = 3;

/** A window that has no stream, or whose stream does not get through, reads again this often. */
const POLL_MS = 5000;

/** Nothing waits longer than this for a stream, which a proxy may be holding back. */
const PATIENCE_MS = 1500;

/** The last screen waited in vain, so the next does not wait. */
let areStreamsLate = false;

/**
 * Reads the queries with `meta.live` again whenever a record of these objects is written, or the user returns.
 * A browser has six connections to a host for all of its tabs, so a screen calls this once, and a hidden tab has no stream.
 *
 * What is read before the stream opens has to be read again. So a screen mounts its reads only once this returns `true`.
 */
export function useLive(objects: readonly string[]): boolean {
  const [queries, workspace] = [useQueryClient(), useWorkspace()];
  const session = useStreamingSession();
  const names = objects.join();
  const [isReady, setReady] = useState(areStreamsLate);
  const isWaiting = !isReady && names !== '';
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => {
      areStreamsLate = !document.hidden;
      setReady(true);
    }, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  useEffect(() => {
    if (session === undefined || names === '') return;
    const ending = new AbortController();
    const onChange = coalesce(() => readAgain(queries, ending.signal));
    amongWindows('records', STREAMS, ending.signal, {
      async placed(signal) {
        const refusal = await follow(
          (request) =>
            client.subscribe(names.split(','), { ...request, fields: ['id'] }).finally(() => {
              if (signal.aborted) return;
              areStreamsLate = false;
              setReady(true);
            }),
          signal,
          // What ends a stream, such as the end of the session, is shown by reading again.
          { onChange, onBreak: onChange, pollMs: POLL_MS },
        );
        if (refusal && !hasCode(refusal, 'UNAUTHENTICATED')) poll(onChange, POLL_MS, ending.signal);
        if (isOfUnknownName(refusal)) await queries.invalidateQueries({ queryKey: ['workspace'] });
      },
      waiting: (signal) => poll(onChange, POLL_MS, signal),
    });
    return () => ending.abort();
  }, [queries, session, names]);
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
  return !isWaiting;
}

/** Other reads that an outage made fail are made again too. */
async function readAgain(queries: QueryClient, signal: AbortSignal): Promise<void> {
  // A query that is made from now on is newer than the change.
  const older = new Set(queries.getQueryCache().getAll());
  const isDue = ({ meta, state: { error } }: Query): boolean =>
    meta?.live === true || (meta?.pinned !== true && error !== null && !isSettled(error));
  const predicate = (query: Query): boolean => older.has(query) && isDue(query);
  const joining = { cancelRefetch: false };
  // A read that is under way may be older than the change, and may be one that the user waits for.
  await queries.refetchQueries({ predicate, fetchStatus: 'fetching' }, joining);
  await whenFreeToMove();
  if (!signal.aborted) await refresh(queries, { predicate }, joining);
}
