import pg from 'pg';
import { Deadlock, nameTooLong, storageFull, timedOut, unavailable } from '../failures.js';
import { UniqueViolation } from '../unique-violation.js';

/** The SQLSTATEs of a server that cannot serve: connection, read-only, sign-in, resources, shutdown, I/O. */
const UNAVAILABLE = /^(08|25006|25P03|28|3D|53|57|58)/;

/** A driver's error as a coded one, where a caller can act on it. */
export function translateError(error: unknown): Error {
  const { code = '' } = error as { code?: string };
  if (!(error instanceof pg.DatabaseError)) return unavailable(code, error);
  if (code === '23505') return new UniqueViolation(columnsIn(error.detail ?? ''), error);
  if (code === '40P01' || code === '40001') return new Deadlock(error);
  if (code === '57014' || code === '55P03') return timedOut(error);
  if (code === '53100') return storageFull(error);
  if (code === '54000' && error.constraint) return nameTooLong(error);
  return UNAVAILABLE.test(code) ? unavailable(code, error) : error;
}

/** Whether a connection is done for. One to a primary that has become a standby is, too. */
export function endsConnection(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || /^(08|25006|25P03|57P)/.test(error.code ?? '');
}

/** The detail lists the index's parts, as in `Key (a, "left"(b, 40), sha256(…))=(…)`. */
function columnsIn(detail: string): string[] {
  const parts = /\((.*?)(?:, sha256\(|\)=\()/.exec(detail)?.[1] ?? '';
  return parts.replace(/(?:"left"|lower)\(/g, '').match(/[a-z]\w*/g) ?? [];
}
