import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { ChangeProgress } from '../plan/change-progress.js';
import { api } from '../server/client.js';

const POLL_MS = { running: 500, idle: 5000 };

/** The change that is moving records, whichever window or command has started it. */
export function RunningChange(): ReactNode {
  const queries = useQueryClient();
  const { data } = useQuery({
    queryKey: ['running change'],
    queryFn: () => api.getRunningChange(),
    refetchInterval: ({ state }) => (state.data?.change ? POLL_MS.running : POLL_MS.idle),
  });
  const change = data?.change;
  const id = change?.id;
  useEffect(() => {
    if (id === undefined) return undefined;
    return () => void queries.invalidateQueries({ queryKey: ['packages'] });
  }, [id, queries]);
  return change && <ChangeProgress key={id} progress={change} title={change.message} />;
}
