import { expect, it } from 'vitest';
import { toGrant } from './load-principal.js';

it.each([
  [null, null, null, null],
  ['1970-01-01T00:00:00.000Z', null, 0, null],
  [null, '1970-01-02T00:00:00.001Z', null, 86_400_001],
])('reads a grant from %s until %s', (from, until, validFrom, validUntil) => {
  const row = { id: 'g', name: 'chief', validFrom: from, validUntil: until };
  expect(toGrant('position', row)).toEqual({
    type: 'position',
    name: 'chief',
    validFrom,
    validUntil,
  });
});
