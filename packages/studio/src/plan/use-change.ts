import type { ChangeProgress, Plan } from '@objectsmith/spec';
import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { useId, useRef, useState } from 'react';
import { api, client } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { isObject } from '../text/json.js';
import { useToast } from '../ui/toasts.js';
import { useLeave } from '../ui/use-leave.js';
import { t } from '../words/t.js';
import type { Change, Verbs } from './change.js';

interface ChangeState {
  plan: UseQueryResult<Plan>;
  apply: UseMutationResult<boolean, Error, { shown: Plan; message: string }>;
  /** Of a change that moves many records, while it is applied. */
  progress: ChangeProgress | undefined;
  /** Hangs up, which ends a change that is still waiting for another. */
  giveUp: () => void;
  /** The plan is not the one that the user first decided on. */
  isReplaced: boolean;
  /** Nor is it the one that the change has `announced`. */
  isUnannounced: boolean;
}

/** Plans a change, and applies the plan that was shown. One that is outdated by then is refused, and made anew. */
export function useChange(change: Change, onApplied: () => void): ChangeState {
  const [toast, leave] = [useToast(), useLeave()];
  const [isReplaced, setReplaced] = useState(false);
  const [isUnannounced, setUnannounced] = useState(false);
  const [progress, setProgress] = useState<ChangeProgress>();
  const sending = useRef<AbortController>(null);
  const giveUp = (): void =>
    sending.current?.abort(new Error(t('It was stopped while it waited.')));
  const plan = useQuery({
    queryKey: ['plan', useId()],
    async queryFn(): Promise<Plan> {
      // Forced, since the dialog itself asks about hidden values: they are not among the problems then.
      const planIf = (ifDigest?: string): Promise<Plan> =>
        change.write(client.plan, { query: { force: true, ifDigest }, body: {} });
      try {
        return await planIf(change.announced);
      } catch (error) {
        if (change.announced === undefined || !isOutdated(error as Error)) throw error;
        setReplaced(true);
        setUnannounced(true);
        return planIf();
      }
    },
    meta: { pinned: true },
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const apply = useAction(
    async ({ shown, message }: { shown: Plan; message: string }) => {
      let answer: unknown;
      const { signal } = (sending.current = new AbortController());
      try {
        answer = await change.write(following({ onProgress: setProgress, signal }), {
          query: { force: shown.destructive, ifRevision: shown.revision, ifDigest: shown.digest },
          body: { message: message.trim() || undefined },
        });
      } catch (error) {
        if (!isOutdated(error as Error)) throw error;
        setReplaced(true);
        await plan.refetch();
        throw new Error(
          t(
            'Nothing was done, because something changed while you read the plan. This is the new one.',
          ),
          { cause: error },
        );
      } finally {
        setProgress(undefined);
      }
      if (change.next !== undefined) await leave(change.next);
      return (
        change.isFinal === true ||
        shown.items.length > 0 ||
        (isObject(answer) && 'commitId' in answer)
      );
    },
    (hasChanged) => {
      toast(hasChanged ? change.outcome : t('Nothing changed'));
      onApplied();
    },
  );
  return { plan, apply, progress, giveUp, isReplaced, isUnannounced };
}

/** The real writes, each with a listener to its progress and a way to hang up. */
function following(more: {
  onProgress: (progress: ChangeProgress) => void;
  signal: AbortSignal;
}): Verbs<unknown> {
  const calls = Object.entries(api) as [string, (input: object) => Promise<unknown>][];
  return Object.fromEntries(
    calls.map(([id, call]) => [id, (input?: object) => call({ ...input, ...more })]),
  ) as unknown as Verbs<unknown>;
}

function isOutdated(error: Error): boolean {
  return hasCode(error, 'METADATA_CONFLICT') || hasCode(error, 'DESTRUCTIVE_CHANGE');
}
