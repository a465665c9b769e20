import { ObjectsmithError } from '@objectsmith/core';
import { API_ROOT, type Route } from '@objectsmith/spec';
import type { Answer } from '../dispatcher/answer.js';

/** Any error as a coded one. What is not the caller's fault says nothing of its cause. */
export function toCodedError(
  error: unknown,
  bodyLimit: number,
  deniedAs: Route['deniedAs'],
): ObjectsmithError {
  if (error instanceof ObjectsmithError) {
    return deniedAs && error.code === 'PERMISSION_DENIED'
      ? new ObjectsmithError(deniedAs, error.message, error.details)
      : error;
  }
  const { statusCode = 500, message } = error as Error & { statusCode?: number };
  if (statusCode === 413) {
    return new ObjectsmithError(
      'PAYLOAD_TOO_LARGE',
      `A body here is at most ${bodyLimit / 1024 / 1024} MB.`,
    );
  }
  if (statusCode >= 400 && statusCode < 500) {
    return new ObjectsmithError('INVALID_REQUEST', `The request is malformed: ${message}.`);
  }
  return new ObjectsmithError(
    'INTERNAL_ERROR',
    'The server failed. Its log has the cause, under the id in the x-request-id header.',
  );
}

/** The one error envelope. Under `/auth` the code and message also stand where better-auth's clients look. */
export function errorAnswer(error: ObjectsmithError, url: string): Answer {
  const { code, message, httpStatus, details } = error;
  return {
    status: httpStatus,
    body: { success: false, error, ...(url.startsWith(`${API_ROOT}/auth/`) && { code, message }) },
    headers:
      typeof details?.retryAfter === 'number'
        ? { 'retry-after': String(details.retryAfter) }
        : httpStatus === 401
          ? { 'www-authenticate': 'Bearer' }
          : undefined,
  };
}
