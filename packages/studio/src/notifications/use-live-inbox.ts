import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { coalesce } from '../live/coalesce.js';
import { follow } from '../live/follow.js';
import { oneForAllWindows } from '../live/one-for-all-windows.js';
import { useStreamingSession } from '../live/use-streaming-session.js';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';

export const INBOX_KEY = 'notifications';

/** Reads the inbox again whenever it changes. A browser has six connections to a host, so all of its windows share one stream. */
export function useLiveInbox(): void {
  const [queries, { user }, session] = [useQueryClient(), useWorkspace(), useStreamingSession()];
  useEffect(() => {
    if (session === undefined) return;
    const ending = new AbortController();
    oneForAllWindows(
      `inbox ${user.id}`,
      ending.signal,
      (signal, tell) =>
        follow((request) => client.notifications.subscribe(request), signal, {
          onChange: tell,
          // The end of a session shows at the user's next step. A bell is no reason to break into their typing.
          onBreak: () => undefined,
        }),
      coalesce(() => queries.invalidateQueries({ queryKey: [INBOX_KEY] })),
    );
    return () => ending.abort();
  }, [queries, user.id, session]);
}
