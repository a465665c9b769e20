import { DAY_MS, ObjectsmithError } from '@objectsmith/core';
import type { FactorRow } from './tables.js';

/** The wrong codes in a row that lock an account. */
export const FREE_GUESSES = 10;

const FIRST_LOCK_MS = 15 * 60_000;

/** A code is good for 90 seconds. The rest is for nodes whose clocks differ. */
const SPENT_MS = 5 * 60_000;

export type Guesses = Pick<FactorRow, 'guesses' | 'guessedAt' | 'spentCodes'>;

/** `unchecked` is for a request that failed for another reason than its code. */
export type Outcome = 'right' | 'wrong' | 'unchecked';

/** Until when codes are refused, in milliseconds since 1970. */
export function lockedUntil({ guesses, guessedAt }: Guesses): number {
  const beyond = (guesses ?? 0) - FREE_GUESSES;
  if (beyond < 0 || guessedAt === null) return 0;
  return Date.parse(guessedAt) + Math.min(FIRST_LOCK_MS * 2 ** beyond, DAY_MS);
}

/** Counts a code as wrong and as spent before it is checked, so that a burst gains nothing. `code` is a hash. */
export function beginGuess(state: Guesses, code: string, now: number): Guesses {
  const retryAfter = Math.ceil((lockedUntil(state) - now) / 1000);
  if (retryAfter > 0) {
    throw new ObjectsmithError(
      'ACCOUNT_TEMPORARILY_LOCKED',
      `There were too many wrong codes. Use a backup code or a browser that you have signed in with before, or try again in ${Math.ceil(retryAfter / 60)} min.`,
      { retryAfter },
    );
  }
  return {
    guesses: (state.guesses ?? 0) + 1,
    guessedAt: new Date(now).toISOString(),
    ...spend(state, code, now),
  };
}

/** Only counts a code as spent. That does for backup codes: nobody can guess one, so no lock keeps their holder out. */
export function spend(state: Guesses, code: string, now: number): Pick<Guesses, 'spentCodes'> {
  const spent = Object.entries(state.spentCodes ?? {}).filter(([, at]) => at > now - SPENT_MS);
  if (spent.some(([each]) => each === code)) {
    throw new ObjectsmithError('INVALID_CODE', 'That code has been used. Give the next one.', {
      isUsed: true,
    });
  }
  return { spentCodes: Object.fromEntries([...spent, [code, now]]) };
}

/** Takes back what `beginGuess` assumed, as far as it was not so. */
export function endGuess(state: Guesses, code: string, outcome: Outcome): Partial<Guesses> {
  if (outcome === 'right') return { guesses: 0 };
  const others = Object.entries(state.spentCodes ?? {}).filter(([each]) => each !== code);
  const spentCodes = Object.fromEntries(others);
  if (outcome === 'wrong') return { spentCodes };
  return { spentCodes, guesses: Math.max((state.guesses ?? 0) - 1, 0) };
}
