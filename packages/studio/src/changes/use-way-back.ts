import type { ChangePlan } from '@objectsmith/spec';
import {
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId, useState } from 'react';
import { api, client } from '../server/client.js';
import { detailOf } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { useToast } from '../ui/toasts.js';
import type { WayBack } from './ways-back.js';

interface WayBackState {
  plan: UseQueryResult<ChangePlan>;
  apply: UseMutationResult<void, Error, ChangePlan>;
  /** The plan is not the one that the user first decided on. */
  isReplaced: boolean;
}

/** Plans a way back, and takes it as it was shown. If it would do anything else by then, the refusal brings the new plan. */
export function useWayBack(way: WayBack, onApplied: () => void): WayBackState {
  const [toast, queries] = [useToast(), useQueryClient()];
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
  const apply = useAction(
    async ({ digest, conflicts }: ChangePlan) => {
      const force = conflicts.length > 0 || way.caution !== undefined;
      try {
        await way.write<unknown>(api, { digest, force });
      } catch (error) {
        const newPlan = detailOf(error as Error, 'plan');
        if (newPlan === undefined) throw error;
        setReplaced(true);
        queries.setQueryData(queryKey, newPlan);
        throw new Error(
          'Nothing was done, because records changed while you read the plan. This is the new one.',
          { cause: error },
        );
      }
    },
    () => {
      toast(way.outcome);
      onApplied();
    },
  );
  return { plan, apply, isReplaced };
}
