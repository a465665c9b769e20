import { expect, it } from 'vitest';
import { originsOf, withoutOldClaims, withValue } from './edit-options.js';

const published = [{ value: 'new' }, { value: 'won', renamedFrom: 'sold' }];

it('declares the published value of an option that gets another, until it is typed back', () => {
  const renamed = withValue(withValue(published[1], 'won', 'wo'), 'won', 'done');
  expect(renamed).toEqual({ value: 'done', renamedFrom: ['sold', 'won'] });
  expect(withValue(renamed, 'won', 'won')).toEqual(published[1]);
  expect(withValue({ value: 'a' }, undefined, 'b')).toEqual({ value: 'b' });
});

it.each([
  [
    [{ value: 'open', renamedFrom: 'new' }, { value: 'new' }],
    ['new', undefined],
  ],
  [[{ value: 'won', renamedFrom: ['sold', 'new'] }], ['won']],
  [
    [
      { value: 'won', renamedFrom: 'new' },
      { value: 'new', renamedFrom: 'won' },
    ],
    ['new', 'won'],
  ],
])('finds where the options %j come from', (options, origins) => {
  expect(originsOf(options, published)).toEqual(origins);
});

it('takes an old claim away when its value is renamed again', () => {
  const before = [{ value: 'open', renamedFrom: 'new' }, { value: 'new' }];
  expect(withoutOldClaims([before[0], withValue(before[1], 'new', 'fresh')], before)).toEqual([
    { value: 'open' },
    { value: 'fresh', renamedFrom: 'new' },
  ]);
});
