import type { Plan } from '@objectsmith/spec';
import { formatPlan, isEmptyPlan, summarizePlan } from './format-plan.js';
import { plain } from './terminal.js';

/** A comment on GitHub holds 65,536 characters. */
const ROOM = 60_000;

/** A plan as a pull-request comment. Authors' text stands in a code block that it cannot close. */
export function formatMarkdown(plan: Plan): string {
  const head = `### Objectsmith plan\n\n**${summarizePlan(plan)}**`;
  if (isEmptyPlan(plan) && plan.problems.length + plan.warnings.length === 0) return head;
  // Whoever reads a pull request may not be one to read records. A diff is coloured by the sign in its first column.
  const details = formatPlan({ ...plan, samples: undefined }, plain)
    .replace(/\n+.*$/, '')
    .replace(
      /^( +)([-+~!])/gm,
      (_, indent: string, sign: string) => `${sign === '~' ? '!' : sign}${indent}`,
    );
  const shown =
    details.length > ROOM
      ? `${details.slice(0, ROOM)}\n… (cut short; run "objectsmith plan" for all of it)`
      : details;
  const longest = (shown.match(/`+/g) ?? []).reduce(
    (length, run) => Math.max(length, run.length),
    2,
  );
  const fence = '`'.repeat(longest + 1);
  return `${head}\n\n${fence}diff\n${shown}\n${fence}`;
}
