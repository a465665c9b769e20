import { Deadlock, nameTooLong, storageFull, timedOut, unavailable } from '../failures.js';

/** What `mysql2` adds to an error. Only the server's own have a `sqlState`. */
export interface MysqlError extends Error {
  errno?: number;
  code?: string;
  sqlState?: string;
  fatal?: boolean;
}

export const DUPLICATE_ENTRY = 1062;

/** A deadlock, and a table that DDL has rebuilt since the snapshot. */
const TRY_AGAIN = [1213, 1412, 3058];
const TIMED_OUT = [1205, 1969, 3024];
const FULL = [1021, 1114];
const TOO_LONG = 1406;
/** Shutdown, read-only, killed, idle for too long. */
const ENDED = [1053, 1290, 1836, 1927, 4031];
/** Out of memory, interrupted, the storage engine failing. */
const UNAVAILABLE = [1030, 1037, 1041, 1180, 1317];

/** Whether a connection is done for. One to a primary that has become a replica is, too. */
export function endsConnection({ errno = 0, sqlState, fatal }: MysqlError): boolean {
  return fatal === true || sqlState === undefined || ENDED.includes(errno);
}

/** A driver's error as a coded one, where a caller can act on it. */
export function translateError(error: MysqlError): Error {
  const { errno = 0, code = '', message } = error;
  if (TRY_AGAIN.includes(errno)) return new Deadlock(error);
  if (TIMED_OUT.includes(errno)) return timedOut(error);
  const isUnavailable = UNAVAILABLE.includes(errno);
  if (FULL.includes(errno) || (isUnavailable && /error 28\b/.test(message))) {
    return storageFull(error);
  }
  if (errno === TOO_LONG) return nameTooLong(error);
  return isUnavailable || endsConnection(error) ? unavailable(code, error) : error;
}

/** Whether DDL has failed because it has run before, or because what it takes back never was made. */
export function isDoneAlready(error: unknown): boolean {
  return [1051, 1060, 1061, 1091, 1146].includes((error as MysqlError).errno ?? 0);
}
