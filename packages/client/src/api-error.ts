import type { ErrorCode } from '@objectsmith/spec';

/** A refusal or failure, as the server gave it. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    /** Under `/auth` it may be one of better-auth's own codes. */
    readonly code: ErrorCode | (string & {}),
    readonly status: number,
    message: string,
    readonly details?: Record<string, unknown>,
  ) {
    super(message);
  }
}
