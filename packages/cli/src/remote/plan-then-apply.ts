import { createInterface } from 'node:readline/promises';
import type { ChangeProgress, Issue, Plan } from '@objectsmith/spec';
import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { describeIssue, formatPlan, isEmptyPlan } from '../output/format-plan.js';
import { paint, printJson, withProgress } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from './connect.js';
import { followChange } from './follow-change.js';

export interface ChangeOptions extends RemoteOptions {
  dryRun?: boolean;
  yes?: boolean;
}

/** Gives a command the options of one that changes a server. */
export function changing(command: Command): Command {
  return remote(command)
    .option('--dry-run', 'show the plan, and change nothing')
    .option('-y, --yes', 'do not ask before a destructive change');
}

/** A change, as its plan and as the write itself. */
export interface Change {
  plan(): Promise<Plan>;
  apply(input: {
    query: { ifRevision: number; ifDigest: string; force?: boolean };
    onProgress: (progress: ChangeProgress) => void;
  }): Promise<object>;
  /** What the command knows of it, and the server does not. */
  warnings?: Issue[];
}

/** A change's plan. Taking values away is a question for the user here, and so not among its problems. */
export async function planOf(change: Change): Promise<Plan> {
  const plan = await withProgress('Planning', change.plan());
  return {
    ...plan,
    problems: plan.problems.filter(({ code }) => code !== 'destructive_change'),
    warnings: [...(change.warnings ?? []), ...plan.warnings],
  };
}

/** Shows a plan, asks if it is destructive, and applies it only if nothing has changed since. */
export async function planThenApply(change: Change, options: ChangeOptions): Promise<void> {
  const { warnings = [] } = change;
  const plan = await planOf(change);
  const stops = options.dryRun === true || plan.problems.length > 0 || isEmptyPlan(plan);
  if (!options.json) console.log(formatPlan(plan, paint));
  else if (stops) printJson(plan);
  else for (const issue of warnings) console.error(`Warning: ${describeIssue(issue)}`);
  if (plan.problems.length > 0) throw new CliError('The plan has problems. Nothing was changed.');
  if (stops) return;

  if (plan.destructive && !options.yes) await confirm();
  const query = {
    ifRevision: plan.revision,
    ifDigest: plan.digest,
    ...(plan.destructive && { force: true }),
  };
  const answer = await followChange(connect(options), (onProgress) =>
    change.apply({ query, onProgress }),
  );
  if (options.json) printJson(warnings.length > 0 ? { ...answer, warnings } : answer);
  else {
    console.log(
      paint(
        'green',
        'commitId' in answer ? `Applied as commit ${String(answer.commitId)}.` : 'Applied.',
      ),
    );
  }
}

/** Asks before a destructive change. */
export async function confirm(): Promise<void> {
  if (!process.stdin.isTTY) {
    throw new CliError(
      'This change is destructive, and there is no terminal to ask on. Pass --yes to apply it.',
    );
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Apply it? Only "yes" goes ahead: ');
  terminal.close();
  if (answer.trim() !== 'yes') throw new CliError('Nothing was changed.');
}
