import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answerBytes } from './answer-budget.js';

it('never counts less than the bytes of the JSON', () => {
  const values = fc.jsonValue({ stringUnit: 'binary' });
  const isCovered = (value) => {
    expect(answerBytes(value)).toBeGreaterThanOrEqual(Buffer.byteLength(JSON.stringify(value)));
  };
  fc.assert(fc.property(values, isCovered), { seed: 20, numRuns: 500 });
});
