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
    const underWay: Promise<void>[] = [];
    let failure: Error | undefined;

    /** The thread answers in order. */
    function note([outcome]: [PromiseSettledResult<number>]): void {
      void underWay.shift();
      if (outcome.status === 'fulfilled') return;
      failure ??= isRefusal(outcome.reason) ? new HopeLost() : (outcome.reason as Error);
    }

    async function leave(count: number): Promise<void> {
      while (underWay.length > (failure ? 0 : count)) await underWay[0];
      if (failure) throw failure;
    }

    try {
      return await work({
        rows: (statement) => leave(0).then(() => connection.rows(statement)),
        async run(statement) {
          await leave(statement.isUncounted ? MOST_UNDER_WAY : 0);
          // With this mark, the thread refuses it if one before it has ended the transaction.
          const running = connection.run({ ...statement, mayWait: true });
          if (!statement.isUncounted) return running;
          underWay.push(Promise.allSettled([running]).then(note));
          return 0;
        },
      });
    } finally {
      await leave(0);
    }
  };
}
