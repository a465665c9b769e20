import type { Connection, Write } from '../connection.js';

/** A connection that keeps the statements which may wait, until another statement comes or `catchUp` is called. */
export function holdingBack(connection: Connection): Connection & { catchUp(): Promise<void> } {
  const waiting: Write[] = [];
  let running: Promise<void> | undefined;

  async function runWaiting(): Promise<void> {
    for (let next; (next = waiting.shift());) await connection.run(next);
  }
  const catchUp = (): Promise<void> =>
    (running ??= runWaiting().finally(() => (running = undefined)));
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
  };
}
