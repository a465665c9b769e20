import { isRefusal, ObjectsmithError } from '@objectsmith/core';
import type { Connection } from './connection.js';

/**
 * Runs a transaction's work so that it fails once the database has, whatever the work catches.
 * After a deadlock or a full disk, a database may have rolled back by itself, and what ran next
 * would land without what came before.
 */
export async function failTogether<Result>(
  connection: Connection,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  let failure: ObjectsmithError | undefined;
  const note = (error: unknown): never => {
    if (error instanceof ObjectsmithError && !isRefusal(error)) failure ??= error;
    throw error;
  };
  const outcome = work({
    rows: (statement) =>
      failure ? Promise.reject(failure) : connection.rows(statement).catch(note),
    run: (statement) => (failure ? Promise.reject(failure) : connection.run(statement).catch(note)),
    define: connection.define,
    append: connection.append,
  });
  return outcome.finally(() => {
    if (failure) throw failure;
  });
}
