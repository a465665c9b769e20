import { expect, it } from 'vitest';
import { roundInward, roundOutward } from './round-bounds.js';

it.each([
  [{}, {}, {}],
  [{ min: 0, max: 0 }, {}, { min: 0, max: 0 }],
  [{ min: -90, max: 0.3 }, {}, { min: -90, max: 0.3 }],
  [{ min: 91, max: 99_999.99 }, {}, { min: 100, max: 90_000 }],
  [{ min: -180, max: -0.095 }, {}, { min: -100, max: -0.1 }],
  [
    { min: 12, max: 180 },
    { min: 15, max: 180 },
    { min: 15, max: 180 },
  ],
  [
    { min: 12, max: 180 },
    { min: 11, max: 190 },
    { min: 20, max: 100 },
  ],
  [
    { min: 12, max: 180 },
    { min: 50, max: 60 },
    { min: 20, max: 100 },
  ],
])('tries %j, after %j, as %j', (bounds, before, round) => {
  expect(roundInward(bounds, before)).toEqual(round);
});

it.each([
  [
    { min: 0, max: 0 },
    { min: 0, max: 0 },
  ],
  [
    { min: 12, max: 4999 },
    { min: 10, max: 5000 },
  ],
  [
    { min: -180, max: -0.095 },
    { min: -200, max: -0.09 },
  ],
])('is sure to refuse what is beyond %j by %j', (bounds, round) => {
  expect(roundOutward(bounds)).toEqual(round);
});
