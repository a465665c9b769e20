import fc from 'fast-check';
import { afterAll, expect, inject, it } from 'vitest';
import { killApprovals } from '../support/approval-kills.js';
import { CHANGES, killAtStep, killOnline, killUnderLoad, rehearse } from '../support/crashes.js';
import { ONLINE } from '../support/online.js';
import { SERVER } from '../support/scratch-database.js';

const NO_HURRY = 3_600_000;
const LOAD_KILLS = 40;

const figures = { before: 0, after: 0, underLoad: 0, acknowledged: 0, inApprovals: 0 };
afterAll(() => console.log(SERVER?.kind ?? inject('driver'), JSON.stringify(figures)));

it.each(Object.keys(CHANGES))(
  'survives a kill at every step of: %s',
  async (change) => {
    const rehearsal = await rehearse(change);
    const outcomes = [];
    for (let step = 1; step <= rehearsal.steps.length; step++) {
      outcomes.push(await killAtStep(change, step, rehearsal));
      figures[outcomes.at(-1)]++;
    }
    // There is one moment at which it lands.
    expect(outcomes.join(' ')).toMatch(/^(before )+after( after)*$/);
  },
  NO_HURRY,
);

it.each(['publish', 'revert'])(
  'survives a kill at every step of an online %s',
  async (change) => {
    const rehearsal = await rehearse(change, ONLINE);
    const outcomes = [];
    while (outcomes.at(-1) !== 'survived') {
      outcomes.push(await killOnline(change, outcomes.length + 1, rehearsal));
    }
    for (const outcome of outcomes.slice(0, -1)) figures[outcome]++;
    expect(outcomes.join(' ')).toMatch(/^(before ){20}.*after survived$/);
  },
  NO_HURRY,
);

it.each([
  ['under the lock', {}],
  ['online', ONLINE],
])(
  'survives kills at random moments of a write load, with conversions %s',
  async (_, env) => {
    const delays = fc.sample(fc.integer({ min: 5, max: 400 }), {
      seed: 11,
      numRuns: LOAD_KILLS,
      unbiased: true,
    });
    figures.acknowledged += await killUnderLoad(delays, env);
    figures.underLoad += delays.length;
  },
  NO_HURRY,
);

it.each(['pause', 'decision'])(
  'survives a kill at every step of an approval: %s',
  async (phase) => {
    const kills = await killApprovals(phase);
    expect(kills).toBeGreaterThan(5);
    figures.inApprovals += kills;
  },
  NO_HURRY,
);

it('has made at least 100 kills', () => {
  expect(figures.before + figures.after + figures.underLoad).toBeGreaterThanOrEqual(100);
});
