import { ApiError } from '@objectsmith/client';
import type { Issue } from '@objectsmith/spec';

/** What to tell a user about a failure. A refusal is told in the server's words. */
export function messageOf(error: Error): string {
  return error instanceof TypeError && /fetch|load failed/i.test(error.message)
    ? 'The server cannot be reached. Check your connection, and try again.'
    : error.message;
}

export function hasCode(error: Error | null, code: ApiError['code']): boolean {
  return error instanceof ApiError && error.code === code;
}

/** Whether asking again would get the same refusal. */
export function isSettled(error: Error | null): boolean {
  return error instanceof ApiError && [400, 403, 404, 422].includes(error.status);
}

/** The faults in metadata that a refusal lists. */
export function issuesOf(error: Error | null): Issue[] {
  return listed<Issue>(error, 'issues');
}

/** The messages of a refused record, by field. */
export function fieldErrorsOf(error: Error | null): Map<string, string> {
  const messages = new Map<string, string>();
  for (const { field, message } of listed<{ field: string; message: string }>(error, 'fields')) {
    messages.set(field, `${messages.get(field) ?? ''} ${message}`.trim());
  }
  return messages;
}

function listed<Member>(error: Error | null, key: string): Member[] {
  const list = error instanceof ApiError ? error.details?.[key] : undefined;
  return Array.isArray(list) ? (list as Member[]) : [];
}
