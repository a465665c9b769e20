import { expect, it } from 'vitest';
import { Durations } from './durations.js';
import { family, histogram } from './exposition.js';

it('writes a metric with and without labels', () => {
  expect(family('gauge', 'a', 'An a.', 1.5)).toBe('# HELP a An a.\n# TYPE a gauge\na 1.5\n');
  expect(family('counter', 'b_total', 'Bs.', [[{ x: 'y', status: 200 }, 3]])).toBe(
    '# HELP b_total Bs.\n# TYPE b_total counter\nb_total{x="y",status="200"} 3\n',
  );
});

it('counts a time in its own bucket and all above, in seconds', () => {
  const durations = new Durations();
  for (const milliseconds of [0, 1, 2, 30_000, 60_000]) durations.add(milliseconds);
  expect(histogram('t', 'Times.', [[{}, durations]]).split('\n')).toEqual(
    expect.arrayContaining([
      't_bucket{le="0.001"} 2',
      't_bucket{le="0.0025"} 3',
      't_bucket{le="10"} 3',
      't_bucket{le="30"} 4',
      't_bucket{le="+Inf"} 5',
      't_sum 90.003',
      't_count 5',
    ]),
  );
});
