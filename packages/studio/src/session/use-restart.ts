import { useMutation, type UseMutationResult } from '@tanstack/react-query';

/**
 * An action that changes who the user is, or where. The page then loads afresh at an address, so
 * that nothing read as one user, or in one organization, is shown to another.
 */
export function useRestart<Input = void>(
  act: (input: Input) => Promise<unknown>,
  address = '/',
): UseMutationResult<unknown, Error, Input> {
  return useMutation({
    mutationFn: act,
    onSuccess() {
      location.replace(address);
      // The action stays pending until the page has gone.
      return new Promise(() => undefined);
    },
  });
}
