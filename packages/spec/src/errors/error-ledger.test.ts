import { expect, it } from 'vitest';
import { ERROR_LEDGER, ERROR_STATUS } from './error-ledger.js';
import { STANDARD_CODES } from './standard-codes.js';

it('gives each code one status, and repeats no standard code', () => {
  const rows = Object.values(ERROR_LEDGER).flatMap(Object.entries);
  expect(
    rows.filter(([code, status]) => ERROR_STATUS[code] !== status || code in STANDARD_CODES),
  ).toEqual([]);
});
