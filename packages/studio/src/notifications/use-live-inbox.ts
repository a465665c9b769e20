import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { amongWindows } from '../live/among-windows.js';
import { coalesce } from '../live/coalesce.js';
import { follow } from '../live/follow.js';
import { poll } from '../live/poll.js';
import { refresh } from '../live/refresh.js';
import { useStreamingSession } from '../live/use-streaming-session.js';
import { client } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';

export const INBOX_KEY = 'notifications';

/** Where its stream does not get through, the inbox is read this often. */
const POLL_MS = 30_000;

/** Reads the inbox again whenever it changes. One window holds the stream, and tells the others. */
export function useLiveInbox(): void {
  const [queries, { user }, session] = [useQueryClient(), useWorkspace(), useStreamingSession()];
  useEffect(() => {
    if (session === undefined) return;
    const ending = new AbortController();
    const news = new BroadcastChannel(`inbox news ${user.id}`);
    const readAgain = coalesce(() => refresh(queries, { queryKey: [INBOX_KEY] }));
    news.addEventListener('message', readAgain);
    amongWindows(`inbox ${user.id}`, 1, ending.signal, {
      async placed(signal) {
        const refusal = await follow((request) => client.notifications.subscribe(request), signal, {
          onChange() {
            if (signal.aborted) return;
            news.postMessage(null);
            readAgain();
          },
          // The end of a session shows at the user's next step. A bell is no reason to break into their typing.
          onBreak: () => undefined,
          pollMs: POLL_MS,
        });
        if (refusal && !hasCode(refusal, 'UNAUTHENTICATED')) {
          poll(readAgain, POLL_MS, ending.signal);
        }
      },
    });
    return () => {
      ending.abort();
      news.close();
    };
  }, [queries, user.id, session]);
}
