import { storageFull, timedOut, unavailable } from '../failures.js';
import { UniqueViolation } from '../unique-violation.js';

const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|IOERR|CANTOPEN|READONLY|NOTADB|CORRUPT)/;

/** SQLite's result code, from either driver. */
export function sqliteCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Throws a driver's error, as a coded one where a caller can act on it. */
export function fail(error: unknown): never {
  throw translateError(error);
}

function translateError(error: unknown): unknown {
  const code = sqliteCode(error);
  const columns = /UNIQUE constraint failed: (.+)/.exec(code ? (error as Error).message : '')?.[1];
  if (columns) {
    return new UniqueViolation(
      columns.split(', ').map((name) => name.replace(/^.*\./, '')),
      error,
    );
  }
  if (code === 'SQLITE_INTERRUPT') return timedOut(error);
  if (code === 'SQLITE_FULL') return storageFull(error);
  return UNAVAILABLE.test(code) ? unavailable(code, error) : error;
}
