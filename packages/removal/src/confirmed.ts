import { ObjectsmithError } from '@objectsmith/core';
import { DryRun } from '@objectsmith/metadata-protocol';
import type { Confirmation } from '@objectsmith/spec';

/** Something that cannot be undone by whoever asks for it. */
interface Final<Plan, Answer> {
  /** What it does, as a sentence. */
  warning: string;
  plan(): Promise<Plan>;
  /** Whether so little is at stake that it takes no `force`. */
  isHarmless?(plan: Plan): boolean;
  apply(): Promise<Answer>;
}

/** Answers a dry run with the plan, refuses with the plan unless there is `force`, and else applies. */
export async function confirmed<Plan, Answer>(
  { query, body }: { query: Confirmation; body: Confirmation },
  final: Final<Plan, Answer>,
): Promise<Answer | DryRun<Plan>> {
  if (query.dryRun === true || body.dryRun === true) return new DryRun(await final.plan());
  if (query.force === true || body.force === true) return final.apply();
  const plan = await final.plan();
  if (final.isHarmless?.(plan)) return final.apply();
  throw new ObjectsmithError(
    'DESTRUCTIVE_CHANGE',
    `${final.warning} Look at the plan, and send it again with force=true.`,
    { plan },
  );
}
