import { ObjectsmithError } from '@objectsmith/core';
import { issueAt, LIMITS, type Issue, type ItemKey } from '@objectsmith/spec';

/** Stands last in a list of problems that is not whole. */
export const CUT_SHORT = issueAt(
  { type: 'package', name: '' },
  [],
  'too_many_problems',
  'The list ends here, and there may be more problems. Mend these, and try again.',
);

/** As many problems as an answer lists. Each step stops at that number too, so a full list says that it is cut. */
export function bounded(issues: readonly Issue[]): Issue[] {
  const isFull = issues.length >= LIMITS.issues;
  return isFull ? [...issues.slice(0, LIMITS.issues - 1), CUT_SHORT] : [...issues];
}

/** Problems, each of them once. */
export function distinct(issues: readonly Issue[]): Issue[] {
  const textOf = ({ type, name, path, message }: Issue): string =>
    [type, name, path, message].join();
  return [...new Map(issues.map((issue) => [textOf(issue), issue])).values()];
}

/** The problems that a refusal lists, or else the refusal as one: of the item that it names, or of `subject`. */
export function issuesIn({ code, message, details }: ObjectsmithError, subject: ItemKey): Issue[] {
  if (Array.isArray(details?.issues)) return details.issues as Issue[];
  const { type, name } = details ?? {};
  const item = typeof type === 'string' && typeof name === 'string' ? { type, name } : subject;
  return [issueAt(item, [], code.toLowerCase(), message)];
}

/** The refusal of a change that does not hold. */
export function invalidMetadata(issues: readonly Issue[]): ObjectsmithError {
  return new ObjectsmithError('INVALID_METADATA', summarize(issues), { issues: bounded(issues) });
}

/** The first few problems, and how many more there are. */
export function summarize(issues: readonly Issue[]): string {
  const shown = issues
    .slice(0, 3)
    .map(
      ({ type, name, path, message }) => `${type} "${name}"${path && ` at ${path}`}: ${message}`,
    );
  return (
    shown.join(' ') +
    (issues.length > shown.length ? ` And ${issues.length - shown.length} more.` : '')
  );
}
