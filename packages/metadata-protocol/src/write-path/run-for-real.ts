import { RUNNING_CHANGE } from '@objectsmith/driver-sql';
import type { WriteOptions } from '@objectsmith/spec';
import type { ChangeContext, CommitContext } from '../change-context.js';
import { Claim, type OnProgress } from '../online/claim.js';
import { isLarge } from '../online/is-large.js';
import { OnlineChange } from '../online/online-change.js';
import type { RunningChanges } from '../online/running-changes.js';
import { concernsOf } from '../online/watches.js';
import { prepare, refuseEarly, type Checked, type Prepared } from './prepared.js';

/** One request, as the steps that can be taken with it. */
export interface Run<Answer, Result> {
  request: WriteOptions;
  onProgress: OnProgress | undefined;
  locked<Value>(work: (context: CommitContext) => Promise<Value>): Promise<Value>;
  /** Works its change out, and admits that under some conditions. */
  check(context: ChangeContext, conditions: WriteOptions): Promise<Checked<Answer>>;
  /** What is done with it under the write lock, once it is planned. */
  finish(context: CommitContext, prepared: Prepared<Answer>): Promise<Result>;
}

/**
 * A change that goes through few rows is planned and finished under one lock. A large one does its
 * work on rows online, and the others wait until it has ended.
 */
export async function runForReal<Answer, Result>(
  running: RunningChanges,
  run: Run<Answer, Result>,
): Promise<Result> {
  for (;;) {
    const rest = await run.locked(async (context) => {
      const checked = await run.check(context, run.request);
      const { proposal } = checked;
      const { items, packages, binding, changeSet } = proposal;
      const publishes = items.length + packages.length + binding.changes.length > 0;
      if (publishes && (await context.store.table(RUNNING_CHANGE).count()) > 0) return undefined;
      if (!publishes || !(await isLarge(context, proposal))) {
        const result = await run.finish(context, await prepare(context, checked, run.request));
        return () => result;
      }
      const watches = concernsOf(context, proposal).map(({ object, via }) => ({ object, via }));
      const message = run.request.dryRun ? `Only a plan: ${changeSet.message}` : changeSet.message;
      const claim = await Claim.take(context, { message, watches }, run.onProgress);
      return () => claim.hold(() => runOnline(run, claim, context, checked));
    });
    if (rest) return rest();
    await running.waitForEnd(run.onProgress);
  }
}

async function runOnline<Answer, Result>(
  run: Run<Answer, Result>,
  claim: Claim,
  began: ChangeContext,
  checked: Checked<Answer>,
): Promise<Result> {
  const { request } = run;
  const change = new OnlineChange(claim, began, checked.proposal, checked.faulty);
  const first = await change.check((context, storage) =>
    prepare(context, checked, request, storage),
  );
  refuseEarly(first);
  return change.run(first.planned.storage, (landing) =>
    run.locked(async (context) => {
      await claim.confirm(context.store);
      // It is admitted once more, and has to be the same change: its drafts may have been edited meanwhile.
      const again = await run.check(context, { ifDigest: first.planned.plan.digest });
      const { proposal, storage } = await landing(context, again.proposal);
      return run.finish(context, await prepare(context, { ...again, proposal }, request, storage));
    }),
  );
}
