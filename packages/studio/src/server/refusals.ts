import { ApiError } from '@objectsmith/client';
import type { Issue, ItemKey } from '@objectsmith/spec';
import { t } from '../words/t.js';
import { fieldErrorWords, type FieldError } from './field-error-words.js';

/** The refusals that say all in their code. */
const WORDS: Partial<Record<ApiError['code'], string>> = {
  UNAUTHENTICATED: t('Your session had ended. Once you are signed in, try again.'),
  INTERNAL_ERROR: t('The server failed. Try again, or tell whoever runs it.'),
  INVALID_EMAIL_OR_PASSWORD: t('Invalid email or password'),
  INVALID_EMAIL: t('Invalid email'),
  INVALID_PASSWORD: t('Invalid password'),
  PASSWORD_TOO_SHORT: t('Password too short'),
  PASSWORD_TOO_LONG: t('Password too long'),
  USER_DEACTIVATED: t('Your account is deactivated. Ask an administrator to reactivate it.'),
  INVALID_CODE: t('That code is wrong, or has been used. Try the next one that your app shows.'),
  INVALID_BACKUP_CODE: t('That backup code is wrong, or has been used.'),
  SECOND_FACTOR_REQUIRED: t('This takes a second factor.'),
  FORM_NOT_FOUND: t('There is no such form.'),
};

/** What to tell a user about a failure. A refusal is told in the server's words. */
export function messageOf(error: Error): string {
  const [, limit, seconds] =
    /^The limit is (\d+) attempts a minute\. Try again in (\d+) seconds\.$/.exec(error.message) ??
    [];
  if (limit && seconds) {
    return t('The limit is {limit} attempts a minute. Try again in {seconds} seconds.', {
      limit,
      seconds,
    });
  }
  if (hasCode(error, 'ACCOUNT_TEMPORARILY_LOCKED')) {
    const minutes = Math.ceil(Number(detailOf(error, 'retryAfter')) / 60);
    return t(
      'There were too many wrong codes. Use a backup code or a browser that you have signed in with before, or try again in {minutes} min.',
      {
        minutes,
      },
    );
  }
  if (detailOf(error, 'requires') === 'verification') {
    return t(
      'Verify your address first. Open the link that is being mailed to you, and then try again.',
    );
  }
  if (error instanceof ApiError) {
    const errors = listed<FieldError>(error, 'fields');
    return (
      WORDS[error.code] ??
      errors.reduce(
        (text, each) => text.replace(each.message, () => fieldErrorWords(each)),
        error.message,
      )
    );
  }
  return error instanceof TypeError && /fetch|load failed|network/i.test(error.message)
    ? t('The server cannot be reached. Check your connection, and try again.')
    : error.message;
}

/** Whether a write may have landed although it failed. */
export function isOutcomeUnknown(error: Error): boolean {
  return !(error instanceof ApiError) || error.status >= 500;
}

/** Whether a request was refused before the server looked at what it asks. That says nothing of an earlier attempt. */
export function isTurnedAway(error: Error): boolean {
  if (hasCode(error, 'SECOND_FACTOR_REQUIRED')) return true;
  return isOutside(error) || (error instanceof ApiError && [401, 429].includes(error.status));
}

/** Whether the user has been removed from the organization that this window shows. */
export function isOutside(error: Error | null): boolean {
  return hasCode(error, 'PERMISSION_DENIED') && detailOf(error, 'organizationId') !== undefined;
}

/** Whether that is only because the organization requires its own provider. */
export function needsProvider(error: Error | null): boolean {
  return detailOf(error, 'requires') === 'sso';
}

/** Whether this window's admin can no longer view as its member: the one has left, or the other is no admin now. */
export function isViewOver(error: Error | null): boolean {
  return detailOf(error, 'viewedId') !== undefined;
}

export function detailOf(error: Error | null, key: string): unknown {
  return error instanceof ApiError ? error.details?.[key] : undefined;
}

/** The items in which a change overlaps a later one. */
export function overlapsOf(error: Error | null): (ItemKey & { paths: string[] })[] {
  return listed(error, 'conflicts');
}

export function hasCode(error: Error | null, code: ApiError['code']): boolean {
  return error instanceof ApiError && error.code === code;
}

/** Whether a refusal may be of a field or an object that has been renamed or removed since the workspace was read. */
export function isOfUnknownName(error: Error | null): boolean {
  const codes = ['INVALID_FIELD', 'INVALID_FILTER', 'INVALID_SORT', 'OBJECT_NOT_FOUND'] as const;
  return codes.some((code) => hasCode(error, code));
}

/** Whether asking again would get the same refusal. */
export function isSettled(error: Error | null): boolean {
  return error instanceof ApiError && [400, 403, 404, 409, 410, 422].includes(error.status);
}

/** The faults in metadata, or in a request, that a refusal lists. */
export function issuesOf(error: Error | null): (Issue | Pick<Issue, 'path' | 'message'>)[] {
  return listed(error, 'issues');
}

/** The messages of a refused record, by field. */
export function fieldErrorsOf(error: Error | null): Map<string, string> {
  const messages = new Map<string, string>();
  for (const each of listed<FieldError>(error, 'fields')) {
    const [{ field }, message] = [each, fieldErrorWords(each)];
    messages.set(field, `${messages.get(field) ?? ''} ${message}`.trim());
  }
  return messages;
}

function listed<Member>(error: Error | null, key: string): Member[] {
  const list = detailOf(error, key);
  return Array.isArray(list) ? (list as Member[]) : [];
}

/** A removal, which has done its job too if someone else was quicker. */
export async function unlessGone(removal: Promise<unknown>): Promise<void> {
  try {
    await removal;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 404) throw error;
  }
}
