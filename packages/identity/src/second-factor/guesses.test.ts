import { expect, it } from 'vitest';
import { beginGuess, endGuess } from './guesses.js';

const FRESH = { guesses: null, guessedAt: null, spentCodes: null };
const MINUTE = 60_000;

function guess(state, code, now, outcome) {
  const begun = beginGuess(state, code, now);
  return { ...begun, ...endGuess(begun, code, outcome) };
}

function waitOf(state, now) {
  try {
    beginGuess(state, 'next', now);
    return 0;
  } catch (error) {
    return error.details.retryAfter * 1000;
  }
}

it('locks after ten wrong codes, for twice as long after each further one, and for a day at most', () => {
  let [state, now] = [FRESH, 0];
  const waits = [];
  for (let count = 0; count < 19; count++) {
    state = guess(state, 'wrong', now, 'wrong');
    waits.push(waitOf(state, now) / MINUTE);
    now += waitOf(state, now);
  }
  expect(waits).toEqual([...Array(9).fill(0), 15, 30, 60, 120, 240, 480, 960, 1440, 1440, 1440]);
  expect(waitOf(guess(state, 'right', now, 'right'), now)).toBe(0);
});

it('counts the codes that are still being checked', () => {
  let state = FRESH;
  for (let count = 0; count < 10; count++) state = beginGuess(state, String(count), 0);
  expect(waitOf(state, 0)).toBe(15 * MINUTE);
});

it('takes a code once, unless it was never checked, and forgets it when it is long out of date', () => {
  expect(() => beginGuess(beginGuess(FRESH, 'a', 0), 'a', 0)).toThrow('has been used');
  const used = guess(FRESH, 'a', 0, 'right');
  expect(() => beginGuess(used, 'a', 90_000)).toThrow('has been used');
  expect(Object.keys(beginGuess(used, 'b', 5 * MINUTE).spentCodes)).toEqual(['b']);
  expect(guess(FRESH, 'a', 0, 'unchecked')).toMatchObject({ guesses: 0, spentCodes: {} });
});
