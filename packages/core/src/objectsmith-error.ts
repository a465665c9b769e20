import { ERROR_STATUS, type ErrorAnswer, type ErrorCode } from '@objectsmith/spec';

/** A refusal or failure with a code from the ledger. Its `cause` is logged and never sent. */
export class ObjectsmithError extends Error {
  override readonly name = 'ObjectsmithError';
  readonly httpStatus: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: Record<string, unknown>,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.httpStatus = ERROR_STATUS[code];
  }

  /** The error as callers see it. */
  toJSON(): ErrorAnswer['error'] {
    const { code, message, httpStatus, details } = this;
    return { code, message, httpStatus, details };
  }
}

/** Whether an error is the caller's to mend, as opposed to a failure of the server. */
export function isRefusal(error: unknown): error is ObjectsmithError {
  return error instanceof ObjectsmithError && error.httpStatus < 500;
}

/** Whether an error says that a limit is reached. That is no fault of one record, so it ends a whole request. */
export function isOverLimit(error: unknown): boolean {
  return error instanceof ObjectsmithError && error.code === 'RATE_LIMITED';
}
