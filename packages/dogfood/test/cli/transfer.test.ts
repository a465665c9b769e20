import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { cli } from '../support/cli.js';

it('names the flag that settles a file, fails on a bad row, and leaves no part of a file', async () => {
  const { url, operator } = await boot();
  await operator.save('object', { name: 'task', fields: { due: { type: 'date' } } });
  const cwd = scratchFolder();
  const run = (args, input = '') =>
    cli(args, { cwd, input, env: { OS_URL: url, OS_TOKEN: operator.token } });
  writeFileSync(join(cwd, 'bad.csv'), 'due\n2025-03-04\n\u001b[2Jsoon');

  const [unsettled, bad, missing, refused] = await Promise.all([
    run(['import', 'task', '-'], 'due\n04/03/2025'),
    run(['import', 'task', 'bad.csv']),
    run(['import', 'task', 'missing.csv']),
    run(['export', 'task', '--select', 'nothing', '--out', 'out.csv']),
  ]);
  expect(unsettled).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Set --date-order to'),
  });
  expect(bad).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^3 +due +"due" must be a date/m),
  });
  expect(bad.stdout).not.toContain('\u001b');
  expect(missing).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Error: ENOENT.*\n$/),
  });
  expect([refused.status, readdirSync(cwd)]).toEqual([1, ['bad.csv']]);
  expect(await operator.query('task')).toEqual([]);
});
