import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { amongWindows } from '../live/among-windows.js';
import { coalesce } from '../live/coalesce.js';
import { follow } from '../live/follow.js';
import { useStreamingSession } from '../live/use-streaming-session.js';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';

export const INBOX_KEY = 'notifications';

/** Reads the inbox again whenever it changes. One window holds the stream, and tells the others. */
export function useLiveInbox(): void {
  const [queries, { user }, session] = [useQueryClient(), useWorkspace(), useStreamingSession()];
  useEffect(() => {
    if (session === undefined) return;
    const ending = new AbortController();
    const news = new BroadcastChannel(`inbox news ${user.id}`);
    const readAgain = coalesce(() => queries.invalidateQueries({ queryKey: [INBOX_KEY] }));
    news.addEventListener('message', readAgain);
    amongWindows(`inbox ${user.id}`, 1, ending.signal, {
      placed: (signal) =>
        follow((request) => client.notifications.subscribe(request), signal, {
          onChange() {
            if (signal.aborted) return;
            news.postMessage(null);
            readAgain();
          },
          // The end of a session shows at the user's next step. A bell is no reason to break into their typing.
          onBreak: () => undefined,
        }),
    });
    return () => {
      ending.abort();
      news.close();
    };
  }, [queries, user.id, session]);
}
