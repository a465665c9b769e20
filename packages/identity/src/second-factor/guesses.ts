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

/** Counts a code as wrong and as spent before it is checked, so that a burst gains nothing. `code` is a hash. */
export function beginGuess(state: Guesses, code: string, now: number): Guesses {
  const guesses = state.guesses ?? 0;
  const lockMs = Math.min(FIRST_LOCK_MS * 2 ** (guesses - FREE_GUESSES), DAY_MS);
  const retryAfter = Math.ceil((Date.parse(state.guessedAt ?? '') + lockMs - now) / 1000);
  if (guesses >= FREE_GUESSES && retryAfter > 0) {
    throw new ObjectsmithError(
      'ACCOUNT_TEMPORARILY_LOCKED',
      `There were too many wrong codes. Use a backup code, or try again in ${Math.ceil(retryAfter / 60)} min.`,
      { retryAfter },
    );
  }
  return {
    guesses: guesses + 1,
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
