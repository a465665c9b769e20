import {
  useMutation,
  useQueryClient,
  type QueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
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
  return useMutation({
    mutationFn: act,
    // Word of an earlier success must not pass for the outcome of this write.
    onMutate: () => toast(undefined),
    async onSuccess(result, input) {
      await refresh(queries);
      done?.(result, input);
    },
  });
}

/** A query with `meta.pinned` shows what the user is deciding on, and must not change under them. */
function refresh(queries: QueryClient): Promise<void> {
  queries.removeQueries({ type: 'inactive' });
  return queries.invalidateQueries({ predicate: ({ meta }) => meta?.pinned !== true });
}
