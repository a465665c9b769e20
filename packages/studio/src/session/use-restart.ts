import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { leaveFor } from '../server/this-window.js';
import { useSingleFlight } from '../server/use-action.js';

/**
 * An action that changes who the user is, or where: it may give the id of an organization to go to. The page
 * then loads afresh at an address, so that nothing read as one user, or in one organization, is shown to another.
 * With `false` it has more to ask, and the page stays.
 */
export function useRestart<Input = void>(
  act: (input: Input) => Promise<string | object | boolean>,
  address = '/',
): UseMutationResult<unknown, Error, Input> {
  return useSingleFlight(
    useMutation<unknown, Error, Input>({
      mutationFn: act,
      onSuccess(result) {
        if (result === false) return undefined;
        leaveFor(typeof result === 'string' ? result : undefined);
        location.replace(address);
        // The action stays pending until the page has gone.
        return new Promise(() => undefined);
      },
    }),
  );
}
