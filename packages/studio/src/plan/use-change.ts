import type { Plan } from '@objectsmith/spec';
import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import { api, client } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { useToast } from '../ui/toasts.js';
import { useLeave } from '../ui/use-leave.js';
import type { Change } from './change.js';

class DraftsChanged extends Error {
  override readonly message =
    'The drafts have changed since this plan was made. Look at the plan again.';
}

interface ChangeState {
  plan: UseQueryResult<Plan>;
  apply: UseMutationResult<unknown, Error, { shown: Plan; message: string }>;
}

/** Plans a change, and applies the plan that was shown. One that is outdated by then is refused, and made anew. */
export function useChange(change: Change, onApplied: () => void): ChangeState {
  const [toast, leave] = [useToast(), useLeave()];
  // Forced, since the dialog itself asks about hidden values: they are not among the problems then.
  const preview = (): Promise<Plan> =>
    change.write(client.plan, { query: { force: true }, body: {} });
  const plan = useQuery({
    queryKey: ['plan', useId()],
    queryFn: preview,
    meta: { pinned: true },
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const apply = useAction(
    async ({ shown, message }: { shown: Plan; message: string }) => {
      try {
        if (change.actsOnDrafts && contentOf(await preview()) !== contentOf(shown)) {
          throw new DraftsChanged();
        }
        await change.write<unknown>(api, {
          query: { force: shown.destructive, ifRevision: shown.revision },
          body: { message: message.trim() || undefined },
        });
      } catch (error) {
        if (isOutdated(error as Error)) await plan.refetch();
        throw error;
      }
      if (change.next !== undefined) await leave(change.next);
    },
    () => {
      toast(change.outcome);
      onApplied();
    },
  );
  return { plan, apply };
}

function contentOf({ items, drafts }: Plan): string {
  return JSON.stringify([items, drafts]);
}

function isOutdated(error: Error): boolean {
  return (
    error instanceof DraftsChanged ||
    hasCode(error, 'METADATA_CONFLICT') ||
    hasCode(error, 'DESTRUCTIVE_CHANGE')
  );
}
