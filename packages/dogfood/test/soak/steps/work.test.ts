import { expect } from 'vitest';
import { killApprovals } from '../../support/approval-kills.js';
import { IS_THOROUGH, soak, stepsUpTo } from '../../support/soak-plan.js';
import { killJobs, killKeyedWrite } from '../../support/work-kills.js';

for (const [name, least, kill] of [
  ['a run that pauses for approval', 6, (steps) => killApprovals('pause', steps)],
  ['a decision', 6, (steps) => killApprovals('decision', steps)],
  ['a write that is sent twice', 4, killKeyedWrite],
  ['a write and its jobs', 10, killJobs],
]) {
  soak(`survives a kill at every step of ${name}`, async () => {
    const inWork = await kill(stepsUpTo());
    expect(inWork).toBeGreaterThanOrEqual(IS_THOROUGH ? least : 1);
    return { inWork };
  });
}
