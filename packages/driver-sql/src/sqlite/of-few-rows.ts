import type { Work } from '../connection.js';
import { TooCostly } from './meter.js';

/** So many rows, with their history, are committed or rolled back in about 30 ms. */
const MOST_ROWS = 12_000;

/** Sends work to a thread once it has changed more rows than the event loop can commit in a moment. */
export function ofFewRows<Result>(work: Work<Result>): Work<Result> {
  return (connection) => {
    let changed = 0;
    return work({
      rows: (statement) => connection.rows(statement),
      async run(statement) {
        const count = await connection.run(statement);
        if (!statement.mayWait && (changed += count) > MOST_ROWS) throw new TooCostly();
        return count;
      },
      define: connection.define,
      append: connection.append,
    });
  };
}
