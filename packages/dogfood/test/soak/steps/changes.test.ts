import { expect } from 'vitest';
import { CHANGES, killAtSteps, rehearse } from '../../support/crashes.js';
import { figuresOf, soak, stepsUpTo } from '../../support/soak-plan.js';

for (const change of Object.keys(CHANGES)) {
  soak(`survives a kill at every step of: ${change}`, async () => {
    const rehearsal = await rehearse(change);
    const outcomes = await killAtSteps(stepsUpTo(rehearsal.steps.length), rehearsal);
    // There is one moment at which it lands.
    expect(outcomes.join(' ')).toMatch(/^(before )+after( after)*$/);
    return figuresOf(outcomes);
  });
}
