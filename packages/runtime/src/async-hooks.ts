import {
  isRefusal,
  ObjectsmithError,
  systemCaller,
  underCeiling,
  type Caller,
} from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId, type DeferredRun, type QueueHook } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { loadPrincipal } from '@objectsmith/identity';
import {
  JobFailure,
  type Job,
  type JobKind,
  type JobQueue,
  type RetryRule,
} from '@objectsmith/jobs';
import type { CommitParticipant, Part } from '@objectsmith/metadata-protocol';
import { JsonObjectSchema, LIMITS, toJson, type JsonObject } from '@objectsmith/spec';

export const HOOK_JOB = { name: 'hook', payload: JsonObjectSchema };

/** For failures of the server, where the hook has no rule of its own. */
const RETRIES: RetryRule = { maxRetries: 8, backoffMs: 1000 };

/** The transaction's tally of the runs that a run has set off. A savepoint that fails takes it back. */
const FOLLOWERS = 'hook followers';

/** `share` is how many further runs may follow from it, however indirectly. */
export type Waiting = DeferredRun & { share: number };

export const waitingOf = (payload: JsonObject): Waiting => payload as unknown as Waiting;

/** Runs `async` hooks as jobs: each is queued with its write, and lands once, on any node. */
export class AsyncHooks {
  readonly #followers = new WeakMap<Transaction, DeferredRun[]>();

  constructor(private readonly jobs: JobQueue) {}

  readonly queue: QueueHook = async (transaction, run) => {
    const followers = this.#followers.get(transaction);
    if (!followers) return this.#add(transaction, [run], LIMITS.hookFollowers);
    const count = transaction.tallies.get(FOLLOWERS) ?? 0;
    followers[count] = run;
    transaction.tallies.set(FOLLOWERS, count + 1);
  };

  /** Ends the runs of a package that goes, so that a reinstall does not take them up. */
  get participant(): CommitParticipant {
    const commit: Part['commit'] = async ({ store }, { packages }) => {
      for (const { id, after } of packages) {
        if (!after) await this.jobs.cancel(store, HOOK_JOB.name, id);
      }
      return {};
    };
    return { prepare: () => ({ commit }) };
  }

  kind(parts: CoreParts): JobKind<JsonObject> {
    return {
      ...HOOK_JOB,
      run: (job) => this.#run(parts, job),
      retry: (payload) => waitingOf(payload).retry ?? RETRIES,
      failed: () => Promise.resolve(),
    };
  }

  async #run({ engine, logger }: CoreParts, job: Job<JsonObject>): Promise<void> {
    const run = waitingOf(job.payload);
    const { hook, organizationId, share } = run;
    try {
      await job.step(async (transaction, snapshot) => {
        const followers: DeferredRun[] = [];
        this.#followers.set(transaction, followers);
        await engine.runDeferred(await writerOf(transaction, run), transaction, snapshot, run);
        followers.length = transaction.tallies.get(FOLLOWERS) ?? 0;
        if (followers.length > share) {
          throw new ObjectsmithError(
            'INVALID_REQUEST',
            `Async hooks set each other off too widely: ${LIMITS.hookFollowers} runs may follow from one.`,
          );
        }
        if (followers.length === 0) return;
        await this.#add(transaction, followers, Math.floor(share / followers.length) - 1);
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const willRetry = run.retry !== undefined && job.mayRetry;
      const about = { hook, organizationId, reason: error.message };
      if (!willRetry) {
        logger.error(about, 'An async hook failed.');
        return;
      }
      logger.warn(about, 'An async hook failed, and will be tried again.');
      throw new JobFailure(error.message);
    }
  }

  #add(transaction: Transaction, runs: readonly DeferredRun[], share: number): Promise<void> {
    const jobs = runs.map((run) => {
      const { organizationId, packageId } = run;
      const payload = toJson({ ...run, share });
      return { id: newId(), organizationId: organizationId || null, packageId, payload };
    });
    return this.jobs.add(transaction, HOOK_JOB, jobs);
  }
}

/** The writer's access is read anew, so a run that waited has what they have now. One who is gone has none. */
async function writerOf(
  transaction: Transaction,
  { userId, organizationId, key, ceiling }: DeferredRun,
): Promise<Caller> {
  if (userId === null) return systemCaller(organizationId);
  const gone = { userId, email: '', name: '', isOperator: false, activeOrganizationId: null };
  const user = await loadPrincipal(transaction, userId, organizationId, true);
  return user ? { ...underCeiling(user, ceiling), key } : { ...gone, memberships: [] };
}
