import { isRefusal } from '@objectsmith/core';
import type { Work } from '../connection.js';
import { HopeLost } from '../failures.js';

/** Enough to keep the thread busy while the next batch is checked. */
const MOST_UNDER_WAY = 16;

/**
 * Lets hopeful work go on while a thread stores its rows, so that it uses two cores. A statement that
 * fails then fails all that follows, and nobody knows whose it was: after a refusal, the work has to run again.
 */
export function runningAhead<Result>(work: Work<Result>): Work<Result> {
  return async (connection) => {
    const underWay: Promise<PromiseSettledResult<number>[]>[] = [];
    let failure: Error | undefined;

    async function leave(count: number): Promise<void> {
      while (underWay.length > (failure ? 0 : count)) {
        const [outcome] = (await underWay.shift()) ?? [];
        if (outcome?.status !== 'rejected') continue;
        failure ??= isRefusal(outcome.reason) ? new HopeLost() : (outcome.reason as Error);
      }
      if (failure) throw failure;
    }

    try {
      return await work({
        rows: (statement) => leave(0).then(() => connection.rows(statement)),
        async run(statement) {
          await leave(statement.isUncounted ? MOST_UNDER_WAY : 0);
          if (!statement.isUncounted) return connection.run(statement);
          underWay.push(Promise.allSettled([connection.run({ ...statement, mayWait: true })]));
          return 0;
        },
      });
    } finally {
      await leave(0);
    }
  };
}
