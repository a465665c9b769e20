import { expect, it } from 'vitest';
import { RequestRate } from './request-rate.js';

/** How many requests pass at one moment, and the seconds that the first refusal asks to wait. */
function burst(rate, now) {
  for (let passed = 0; ; passed++) {
    try {
      rate.admit('a', now);
    } catch (error) {
      return [passed, error.details.retryAfter];
    }
  }
}

it.each([
  [1, 60],
  [7, 9],
  [120_000, 1],
])('lets %i requests pass at once, and the next after %i s', (limit, seconds) => {
  const rate = new RequestRate(() => limit);
  expect(burst(rate, 1000)).toEqual([limit, seconds]);
  expect(burst(rate, 1000 + seconds * 1000)[0]).toBeGreaterThan(0);
});

it('gives requests back evenly, and saves up no more than a minute', () => {
  const rate = new RequestRate(() => 60);
  expect([0, 10_000, 600_000].map((now) => burst(rate, now)[0])).toEqual([60, 10, 60]);
});
