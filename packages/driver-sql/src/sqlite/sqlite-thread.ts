// A thread with one connection. It imports little, since a query waits for it to start.
import { workerData } from 'node:worker_threads';
import { answerCalls } from '@objectsmith/turns';
import Sqlite from 'better-sqlite3';
import { Statements } from './statements.js';
import type { ThreadCall } from './thread-connection.js';

const database = new Sqlite(workerData as string, { fileMustExist: true });
// The log is copied after a commit has been answered: see `write-ahead-log.ts`.
database.pragma('wal_autocheckpoint = 0');
process.once('beforeExit', () => database.close());

let deadline = Infinity;
const statements = new Statements(database, () => {
  if (performance.now() < deadline) return;
  throw Object.assign(new Error('interrupted'), { code: 'SQLITE_INTERRUPT' });
});

answerCalls(({ method, statement, limitMs }: ThreadCall) => {
  // After a full disk SQLite has rolled back by itself, and a write that was sent ahead would land alone.
  if (statement.mayWait && !database.inTransaction) throw new Error('Its transaction has ended.');
  deadline = performance.now() + limitMs;
  return statements[method](statement);
});
