import {
  useMutation,
  useQueryClient,
  type QueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import { useToast } from '../ui/toasts.js';

/** The part of an action that a form shows. */
export interface ActionState {
  isPending: boolean;
  error: Error | null;
}

/**
 * A write to the server. One write can move anything (fields, permissions, totals), so all that
 * is on screen is read again, and only then does `done` run.
 */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  done?: (result: Result, input: Input) => void,
): UseMutationResult<Result, Error, Input> {
  const [queries, toast] = [useQueryClient(), useToast()];
  const action = useMutation({
    mutationFn: act,
    // Word of an earlier success must not pass for the outcome of this write.
    onMutate: () => toast(undefined),
    async onSuccess(result, input) {
      await refresh(queries);
      done?.(result, input);
    },
  });
  return useSingleFlight(action);
}

/** An action that ignores a repeat while it is under way. A double click is quicker than the render that disables its button. */
export function useSingleFlight<Result, Input>(
  action: UseMutationResult<Result, Error, Input>,
): UseMutationResult<Result, Error, Input> {
  const underWay = useRef(new Set<string>());
  const mutate: typeof action.mutate = (...input) => {
    const key = JSON.stringify(input);
    if (underWay.current.has(key)) return;
    underWay.current.add(key);
    const end = (): boolean => underWay.current.delete(key);
    // A failure is shown through the action's `error`.
    action.mutateAsync(...input).then(end, end);
  };
  return { ...action, mutate };
}

/** A query with `meta.pinned` shows what the user is deciding on, and must not change under them. */
export function refresh(queries: QueryClient): Promise<void> {
  queries.removeQueries({ type: 'inactive' });
  return queries.invalidateQueries({ predicate: ({ meta }) => meta?.pinned !== true });
}
