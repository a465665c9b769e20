import type { Connection, Write } from '../connection.js';

interface HoldingBack extends Connection {
  catchUp(): Promise<void>;
  /** Waits for the kept statements that have begun, and rejects if any has ever failed. */
  settled: () => Promise<void> | undefined;
}

/**
 * A connection that keeps the statements which may wait, until another statement comes or `catchUp` is called.
 * Once one has failed, so does all that follows: its failure may have taken the place of a `rollback to`.
 */
export function holdingBack(connection: Connection): HoldingBack {
  const waiting: Write[] = [];
  let running: Promise<void> | undefined;

  async function runWaiting(): Promise<void> {
    for (let next; (next = waiting.shift());) await connection.run(next);
  }
  const catchUp = (): Promise<void> => (running ??= runWaiting().then(() => (running = undefined)));
  const inOrder = <Result>(statement: () => Promise<Result>): Promise<Result> =>
    waiting.length > 0 || running ? catchUp().then(statement) : statement();

  return {
    rows: (statement) => inOrder(() => connection.rows(statement)),
    run(statement) {
      if (!statement.mayWait || running) return inOrder(() => connection.run(statement));
      waiting.push(statement);
      return Promise.resolve(0);
    },
    define: connection.define,
    catchUp,
    settled: () => running,
  };
}
