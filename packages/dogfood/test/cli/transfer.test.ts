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

it('says which flag keeps the numbers of a file, and exports in natural order', async () => {
  const { url, operator } = await boot();
  const fields = { no: { type: 'autonumber', autonumberFormat: 'N{0}' }, name: { type: 'text' } };
  await operator.save('object', { name: 'room', fields });
  const run = async (args, input = '') => {
    const env = { OS_URL: url, OS_TOKEN: operator.token };
    return (await cli(args.split(' '), { cwd: scratchFolder(), input, env })).stdout;
  };
  const file = 'no,name\nN7,Room 10\nN8,Room 9';
  const [renumbered, unmatched] = await Promise.all([
    run('import room -', file),
    run('import room - --match-fields no', file),
  ]);
  expect(renumbered).toMatch(/get new numbers.*set --treat-as-historical/);
  expect(unmatched).toMatch(/^2 +no +.*import with --treat-as-historical/m);
  const sorted = await run('export room --sort name --collation natural');
  expect(sorted.match(/Room \d+/g)).toEqual(['Room 9', 'Room 10']);
});
