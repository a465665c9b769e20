import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal, ObjectsmithError } from '@objectsmith/core';
import type { LockWatcher } from './lock-watcher.js';

const ATTEMPTS = 10;

/** The database undid a transaction to let another go on. */
export class Deadlock extends ObjectsmithError {
  constructor(cause: unknown) {
    const message = 'This clashed with another write. Nothing was changed: try again.';
    super('SERVICE_UNAVAILABLE', message, { retryAfter: 1 }, { cause });
  }
}

/** Ends a hopeful transaction, which then runs again with savepoints. */
export class HopeLost extends Error {}

/** Whether a commit that fails in this way has certainly stored nothing. */
export function isUndone(error: unknown): boolean {
  return error instanceof Deadlock || error instanceof HopeLost || isRefusal(error);
}

/** Tries again after a deadlock, with a pause that differs for each side of it. */
export async function retryDeadlocks<Result>(
  attempt: () => Promise<Result>,
  watcher?: LockWatcher,
): Promise<Result> {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Deadlock) || count === ATTEMPTS) throw error;
      watcher?.retried();
      await sleep(Math.random() * 2 ** count);
    }
  }
}

/** The database cannot be reached, or cannot serve. `code` is its own word for why. */
export function unavailable(code: string, cause: unknown): ObjectsmithError {
  const message = `The database is not available${code && ` (${code})`}.`;
  return new ObjectsmithError('SERVICE_UNAVAILABLE', message, undefined, { cause });
}

/** A statement, or the wait for a lock or a connection, took too long. */
export function timedOut(cause?: unknown): ObjectsmithError {
  const message = 'The database did not answer within OS_DATABASE_TIMEOUT.';
  return new ObjectsmithError('SERVICE_UNAVAILABLE', message, undefined, { cause });
}

export function storageFull(cause: unknown): ObjectsmithError {
  const message = "The database's disk is full. Nothing was changed.";
  return new ObjectsmithError('STORAGE_FULL', message, undefined, { cause });
}

/** An id or a name does not fit its system column. Records' values have no such limit. */
export function nameTooLong(cause: unknown): ObjectsmithError {
  const message = 'A name or an id here is too long. It can have 255 characters.';
  return new ObjectsmithError('INVALID_REQUEST', message, undefined, { cause });
}
