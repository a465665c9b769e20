import { paint, printJson, withProgress } from '../output/terminal.js';
import { confirm, type ChangeOptions } from './plan-then-apply.js';

/** A removal or an erasure, as its plan and as the write itself. */
interface Erasing<Plan, Answer> {
  plan(): Promise<Plan>;
  print(plan: Plan): void;
  apply(plan: Plan): Promise<Answer>;
  outcome(answer: Answer): string;
}

/** Shows a plan, always asks, and applies it. */
export async function planThenErase<Plan, Answer>(
  erasing: Erasing<Plan, Answer>,
  options: ChangeOptions,
): Promise<void> {
  const plan = await withProgress('Planning', erasing.plan());
  if (!options.json) erasing.print(plan);
  else if (options.dryRun) printJson(plan);
  if (options.dryRun) return;
  if (!options.yes) await confirm();
  const answer = await withProgress('Applying', erasing.apply(plan));
  if (options.json) printJson(answer);
  else console.log(paint('green', erasing.outcome(answer)));
}
