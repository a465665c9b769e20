import type { ChangePlan, GoBackOptions } from '@objectsmith/spec';
import { formatCounts } from '../output/format-counts.js';
import { inert, paint, printJson, withProgress } from '../output/terminal.js';
import { confirm, type ChangeOptions } from './plan-then-apply.js';

/** An undo or a rewind, as its plan and as the write itself. */
interface GoingBack {
  plan(): Promise<ChangePlan>;
  apply(options: GoBackOptions): Promise<{ changeId: string | null }>;
  needsForce(plan: ChangePlan): boolean;
}

/** Shows a plan, asks if it needs force, and applies it only if it still holds. */
export async function goBack(way: GoingBack, options: ChangeOptions): Promise<void> {
  const plan = await withProgress('Planning', way.plan());
  const { objects, conflicts, warnings, conflictCount, warningCount, digest } = plan;
  const stops = options.dryRun === true || objects.length === 0;
  if (!options.json) {
    for (const counts of objects) console.log(formatCounts(counts));
    for (const { message } of conflicts) console.log(paint('red', `Conflict: ${inert(message)}`));
    for (const { message } of warnings) console.log(paint('yellow', `! ${inert(message)}`));
    const more = conflictCount + warningCount - conflicts.length - warnings.length;
    if (more > 0) console.log(`… and ${more.toLocaleString('en-US')} more.`);
    if (objects.length === 0) console.log('There is nothing to take back.');
    for (const { packageId, drafts, commits } of plan.metadata ?? []) {
      const place = packageId === null ? 'outside packages' : `in ${inert(packageId)}`;
      const counts = `drafts: ${drafts}, commits: ${commits}`;
      console.log(paint('yellow', `! The key's changes to the app ${place} stay (${counts}).`));
    }
  } else if (stops) printJson(plan);
  if (stops) return;

  const force = way.needsForce(plan);
  if (force && !options.yes) await confirm();
  const answer = await withProgress('Applying', way.apply({ force, digest }));
  if (options.json) printJson(answer);
  else console.log(paint('green', `Applied as change ${String(answer.changeId)}.`));
}
