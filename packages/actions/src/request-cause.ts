import type { Principal } from '@objectsmith/core';
import type { Cause } from '@objectsmith/engine';

/** The cause of what a request writes. Its id is asked for with the first write, so an answer has `x-change-id` only if there is something to undo. */
export function requestCause(
  cause: Pick<Cause, 'kind' | 'subject' | 'askedBy'>,
  request: { readonly changeId: string | undefined; readonly caller: Principal | undefined },
): Cause {
  return {
    ...cause,
    keyId: request.caller?.key?.id,
    get changeId() {
      return request.changeId;
    },
  };
}
