import type { Plan } from '@objectsmith/spec';
import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { api, client } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { isObject } from '../text/json.js';
import { useToast } from '../ui/toasts.js';
import { useLeave } from '../ui/use-leave.js';
import type { Change } from './change.js';

interface ChangeState {
  plan: UseQueryResult<Plan>;
  apply: UseMutationResult<boolean, Error, { shown: Plan; message: string }>;
  /** The plan is not the one that the user first decided on. */
  isReplaced: boolean;
}

/** Plans a change, and applies the plan that was shown. One that is outdated by then is refused, and made anew. */
export function useChange(change: Change, onApplied: () => void): ChangeState {
  const [toast, leave] = [useToast(), useLeave()];
  const [isReplaced, setReplaced] = useState(false);
  const plan = useQuery({
    queryKey: ['plan', useId()],
    // Forced, since the dialog itself asks about hidden values: they are not among the problems then.
    queryFn: (): Promise<Plan> => change.write(client.plan, { query: { force: true }, body: {} }),
    meta: { pinned: true },
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const apply = useAction(
    async ({ shown, message }: { shown: Plan; message: string }) => {
      let answer: unknown;
      try {
        answer = await change.write<unknown>(api, {
          query: { force: shown.destructive, ifRevision: shown.revision, ifDigest: shown.digest },
          body: { message: message.trim() || undefined },
        });
      } catch (error) {
        if (!isOutdated(error as Error)) throw error;
        setReplaced(true);
        await plan.refetch();
        throw new Error(
          'Nothing was done, because something changed while you read the plan. This is the new one.',
          { cause: error },
        );
      }
      if (change.next !== undefined) await leave(change.next);
      return (
        change.isFinal === true ||
        shown.items.length > 0 ||
        (isObject(answer) && 'commitId' in answer)
      );
    },
    (hasChanged) => {
      toast(hasChanged ? change.outcome : 'Nothing changed');
      onApplied();
    },
  );
  return { plan, apply, isReplaced };
}

function isOutdated(error: Error): boolean {
  return hasCode(error, 'METADATA_CONFLICT') || hasCode(error, 'DESTRUCTIVE_CHANGE');
}
