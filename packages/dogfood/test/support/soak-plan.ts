import fc from 'fast-check';
import { expect, it } from 'vitest';
import { killAtSteps, killUnderLoad, rehearse } from './crashes.js';
import { ONLINE } from './online.js';

/** What `scripts/soak.js` asks for: how far apart the steps are, and how many kills under load with each seed. */
const { stride, seeds, loadKills } = JSON.parse(process.env.SOAK_PLAN);

export const IS_THOROUGH = stride === 1;

/** More than anything takes. Those who use these stop at the first that a process survives. */
const MOST_STEPS = 500;

/** The steps to kill at, from the first to the last. */
export function stepsUpTo(last = MOST_STEPS) {
  return Array.from({ length: last }, (_, at) => at + 1).filter(
    (step) => (step - 1) % stride === 0 || step === last,
  );
}

/** A test whose work gives figures for the table. */
export function soak(name, work) {
  it(name, { timeout: 3_600_000 }, async ({ task }) => {
    task.meta.figures = await work();
  });
}

export function figuresOf(outcomes) {
  const count = (outcome) => outcomes.filter((each) => each === outcome).length;
  return { before: count('before'), after: count('after') };
}

export function soakOnline(change) {
  soak(`survives a kill at every step of an online ${change}`, async () => {
    const outcomes = await killAtSteps(stepsUpTo(), await rehearse(change, ONLINE));
    expect(outcomes.join(' ')).toMatch(
      IS_THOROUGH ? /^(before ){20}.*after survived$/ : /^before .*survived$/,
    );
    return figuresOf(outcomes);
  });
}

export function soakUnderLoad(conversions, env) {
  for (const seed of seeds) {
    soak(
      `survives kills under load, with conversions ${conversions} and seed ${seed}`,
      async () => {
        const delays = fc.sample(fc.integer({ min: 5, max: 400 }), {
          seed,
          numRuns: loadKills,
          unbiased: true,
        });
        return { underLoad: delays.length, acknowledged: await killUnderLoad(delays, env) };
      },
    );
  }
}
