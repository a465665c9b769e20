import { createRequire } from 'node:module';
import { Thread } from '@objectsmith/turns';
import type { Read, SqlValue, Write } from '../connection.js';
import { fail } from './sqlite-errors.js';
import type { SqliteConnection } from './sqlite-connection.js';

export interface ThreadCall {
  method: 'rows' | 'run';
  statement: Read & Write;
  limitMs: number;
}

/** A `better-sqlite3` connection in a thread of its own. */
export function threadConnection(filename: string, timeoutMs: number): SqliteConnection {
  const file = createRequire(import.meta.url).resolve('#sqlite-thread');
  const thread = new Thread<ThreadCall, unknown>(file, filename);
  // A call is copied, so it holds only what the thread needs. A version may be anything.
  const call = (
    method: ThreadCall['method'],
    { sql, params, maxBytes, mayWait, unhurried }: Read & Write,
  ): Promise<unknown> =>
    thread
      .call({
        method,
        statement: { sql, params, maxBytes, mayWait },
        limitMs: unhurried ? Infinity : timeoutMs,
      })
      .catch(fail);
  return {
    rows: (statement) => call('rows', statement) as Promise<SqlValue[][]>,
    run: (statement) => call('run', statement) as Promise<number>,
    get isUsable() {
      return thread.isUsable;
    },
    close: () => thread.close(),
  };
}
