import type { ChangePlan, Issue, Plan } from '@objectsmith/spec';
import { describeIssue, formatPlan } from './format-plan.js';
import { inert, plain } from './terminal.js';

const EXPECTED = ['CliError', 'ApiError', 'ObjectsmithError'];

/** A failure as the user should read it. Only a defect comes with its stack. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return `Error: ${String(error)}`;
  // The system's own errors, such as a folder that cannot be written, name their cause.
  if ('syscall' in error) return `Error: ${error.message}`;
  if (!EXPECTED.includes(error.name)) return error.stack ?? error.message;
  const { code, details } = error as {
    code?: string;
    details?: { issues?: Issue[]; plan?: Plan | ChangePlan; problems?: string[] };
  };
  // The plan that comes with a refused undo of records is of another kind.
  if (details?.plan && 'storage' in details.plan) {
    return `${formatPlan(details.plan, plain)}\n\nError (${String(code)}): Nothing was changed. Pass --force to go ahead.`;
  }
  if (code === 'INVALID_METADATA' && details?.issues) {
    return [
      `Error (${code}): Nothing was changed.`,
      ...details.issues.map((issue) => `  ! ${describeIssue(issue)}`),
    ].join('\n');
  }
  if (details?.problems) {
    const lines = details.problems.map((problem) => `  ! ${inert(problem)}`);
    return [`Error (${String(code)}): ${error.message}`, ...lines].join('\n');
  }
  // Whatever a manifest is refused for, its other problems come along.
  const inItems = details?.issues?.filter((issue) => 'name' in issue) ?? [];
  const lines = inItems.length > 1 ? inItems.map((issue) => `\n  ! ${describeIssue(issue)}`) : [];
  const hint =
    code === 'MANIFEST_CONFLICT' && error.message.includes('Force') ? ' Pass --force.' : '';
  return code === undefined
    ? `Error: ${error.message}`
    : `Error (${code}): ${inert(error.message)}${hint}${lines.join('')}`;
}
