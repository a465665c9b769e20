import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AttemptLimiter } from './attempt-limiter.js';

let limiter;
beforeEach(() => {
  vi.useFakeTimers();
  limiter = new AttemptLimiter();
});
afterEach(() => vi.useRealTimers());

const attempt = (limits) => limiter.admit(Object.entries(limits));

it('refuses attempts past the limit until the minute is over, and says how long that is', () => {
  attempt({ ada: 2 });
  attempt({ ada: 2 });
  vi.advanceTimersByTime(15_500);
  expect(() => attempt({ ada: 2 })).toThrow(
    'The limit is 2 attempts a minute. Try again in 45 seconds.',
  );
  vi.advanceTimersByTime(44_499);
  expect(() => attempt({ ada: 2 })).toThrow(expect.objectContaining({ code: 'RATE_LIMITED' }));
  vi.advanceTimersByTime(1);
  expect(() => attempt({ ada: 2 })).not.toThrow();
});

it('counts an attempt from its start until it succeeds', () => {
  const succeed = attempt({ ada: 1 });
  expect(() => attempt({ ada: 1 })).toThrow('The limit is 1');
  succeed();
  expect(() => attempt({ ada: 1 })).not.toThrow();
});

it('counts an attempt against all its keys, and a refused one against none', () => {
  attempt({ address: 2, ada: 1 });
  expect(() => attempt({ address: 2, ada: 1 })).toThrow('The limit is 1');
  attempt({ address: 2, bob: 1 });
  expect(() => attempt({ address: 2, eve: 1 })).toThrow('The limit is 2');
});

it('gives the next minute no credit for a late success', () => {
  const succeed = attempt({ ada: 1 });
  vi.advanceTimersByTime(60_000);
  attempt({ ada: 1 });
  succeed();
  expect(() => attempt({ ada: 1 })).toThrow('The limit is 1');
});
