import { expect, it } from 'vitest';
import { DecimalSum } from './decimal-sum.js';

it.each([
  [[], 0],
  [[0.1, 0.2, -0.3], 0],
  [[999_999_999_999_999, 0.07, -999_999_999_999_998], 1.07],
  [[0.123456789012345, 1.5e-20, -0.123456789012345], 1.5e-20],
  [[1e21, -0.25, -1e21], -0.25],
  [[...Array(30).fill(999_999_999.999999), -29_999_999_999], 0.99997],
])('adds %j up to %d', (values, total) => {
  const sum = new DecimalSum();
  for (const value of values) sum.add(value);
  expect(sum.total).toBe(total);
});
