import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { SESSION_QUERY } from '../session/session-query.js';

/**
 * Names the session for which this window may hold a stream. A hidden tab has none. A stream ends with its session,
 * and the next session, which has another expiry, opens its own.
 */
export function useStreamingSession(): string | undefined {
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const session = useQuery({ ...SESSION_QUERY, enabled: false }).data?.session.expiresAt;
  return isVisible ? session : undefined;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}
