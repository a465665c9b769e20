import type { ChangePlan } from '@objectsmith/spec';
import {
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useId, useState } from 'react';
import { api, client } from '../server/client.js';
import { detailOf } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { t } from '../words/t.js';
import { useUndoToast } from './use-undo-toast.js';
import type { Taken, WayBack } from './ways-back.js';

/** A plan as the user agreed to it. Without its digest, the server does whatever there is to do by then. */
type Consent = Pick<ChangePlan, 'conflicts'> & { digest: string | undefined };

interface WayBackState {
  plan: UseQueryResult<ChangePlan>;
  apply: UseMutationResult<Taken, Error, Consent>;
  /** The plan is not the one that the user first decided on. */
  isReplaced: boolean;
}

/** Plans a way back, and takes it as it was shown. If it would do anything else by then, the refusal brings the new plan. */
export function useWayBack(way: WayBack, onApplied: () => void): WayBackState {
  const [toast, queries] = [useUndoToast(), useQueryClient()];
  const [isReplaced, setReplaced] = useState(false);
  const queryKey = ['way-back', useId()];
  const plan = useQuery({
    queryKey,
    queryFn: (): Promise<ChangePlan> => way.write(client.plan, {}),
    meta: { pinned: true },
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const isMoot = plan.data?.objects.length === 0;
  const { onTurn, isUndone = false } = way.outcome;
  useEffect(() => {
    // After a lost answer, only the plan tells that it has been done.
    if (isMoot) onTurn?.(isUndone);
  }, [isMoot, onTurn, isUndone]);
  const apply = useAction(
    async ({ digest, conflicts }: Consent) => {
      const force = conflicts.length > 0 || way.caution !== undefined;
      try {
        return await way.write<Taken>(api, { digest, force });
      } catch (error) {
        const newPlan = detailOf(error as Error, 'plan');
        if (newPlan === undefined) throw error;
        setReplaced(true);
        queries.setQueryData(queryKey, newPlan);
        throw new Error(
          t(
            'Nothing was done, because records changed while you read the plan. This is the new one.',
          ),
          { cause: error },
        );
      }
    },
    ({ changeId }) => {
      toast(way.outcome, changeId);
      onApplied();
    },
  );
  return { plan, apply, isReplaced };
}
