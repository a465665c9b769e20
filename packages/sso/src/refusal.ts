import type { SsoFailure } from '@objectsmith/spec';

/** Ends a sign-in. The browser gets the code, and the log the message, which holds nothing of a token. */
export class Refusal extends Error {
  constructor(
    readonly failure: SsoFailure,
    message: string,
  ) {
    super(message);
  }
}
