import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { worstOf } from '../exit-code.js';
import { ALL_GATES } from '../gates/all-gates.js';
import { SCRIPTS, tempRepo } from './support/temp-repo.js';

it('has a root script for each gate', () => {
  const { scripts } = JSON.parse(readFileSync(join(SCRIPTS, '../package.json'), 'utf8'));
  for (const { name } of ALL_GATES) {
    expect(scripts[name]).toBe(`node scripts/run.js check.ts ${name}`);
  }
});

it('exits with 1 and says where, why and how, or with 3 where it cannot measure', async () => {
  const repo = (await tempRepo()).write({ 'docs/new.md': '[a](gone.md)' });
  const [failed, unmeasured] = await Promise.all([
    repo.run('check.ts', ['docs-drift']),
    repo.run('check.ts', ['docs-drift'], { GATES_BASE: 'nowhere' }),
  ]);
  expect(failed).toMatchObject({
    exit: 1,
    stdout: expect.stringMatching(
      /^FAIL docs-drift: .*\n {2}docs\/new.md: The link to gone.md leads to no file.\n {4}Mend: Correct/,
    ),
  });
  expect(unmeasured).toMatchObject({ exit: 3, stdout: expect.stringMatching(/^NOT-MEASURED/) });
});

it('lets no pass hide a gate that was not measured', () => {
  expect(
    [
      [0, 0],
      [0, 3],
      [3, 1],
    ].map(worstOf),
  ).toEqual([0, 3, 1]);
});
