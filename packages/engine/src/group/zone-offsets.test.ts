import { expect, it } from 'vitest';
import { offsetsIn } from './zone-offsets.js';

it.each([
  ['Europe/Berlin', 2021, ['01-01T00:00 1', '03-28T01:00 2', '10-31T01:00 1']],
  ['Australia/Lord_Howe', 2021, ['01-01T00:00 11', '04-03T15:00 10.5', '10-02T15:30 11']],
  ['Asia/Kathmandu', 2021, ['01-01T00:00 5.75']],
  // Summer time for one week, and a day that was skipped.
  [
    'America/Boa_Vista',
    2000,
    ['01-01T00:00 -3', '02-27T03:00 -4', '10-08T04:00 -3', '10-15T03:00 -4'],
  ],
  [
    'Pacific/Apia',
    2011,
    ['01-01T00:00 -10', '04-02T14:00 -11', '09-24T14:00 -10', '12-30T10:00 14'],
  ],
  ['Asia/Tokyo', 9999, ['01-01T00:00 9', '12-31T00:00 0']],
])('finds each change of the clocks in %s in %i', (zone, year, expected) => {
  const found = offsetsIn(year, zone).map(
    ([from, seconds]) => `${from.slice(5, 16)} ${seconds / 3600}`,
  );
  expect(found).toEqual(expected);
});
