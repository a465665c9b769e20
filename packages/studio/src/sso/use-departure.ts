import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { leaveFor } from '../server/this-window.js';
import { useSingleFlight } from '../server/use-action.js';

/** An action that sends the browser to a provider. It ends there and then, so that "Back" finds a button that works. */
export function useDeparture<Input>(
  begin: (input: Input) => Promise<{ url: string }>,
): UseMutationResult<unknown, Error, Input> {
  return useSingleFlight(
    useMutation<unknown, Error, Input>({
      async mutationFn(input) {
        const { url } = await begin(input);
        leaveFor(undefined);
        location.assign(url);
      },
    }),
  );
}
