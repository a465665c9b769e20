import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { cli } from '../support/cli.js';
import { change, moment, TRADE } from '../support/history.js';

it('lists changes, undoes one, and asks before a conflict or a rewind', async () => {
  const app = await boot();
  const api = app.operator;
  const run = (...args) => cli(args, { env: { OS_URL: app.url, OS_TOKEN: api.token } });
  await api.createPackage(TRADE);
  const { id } = await api.create('firm', { size: 'small' });
  const to = await moment();
  const edit = await change(api, 'PATCH', `/data/firm/${id}`, { size: 'big' });
  await api.update('firm', id, { size: 'huge' });
  await api.createMany('deal', [{}, {}]);

  expect(
    (await run('changes', '--object', 'firm', '--limit', '2')).stdout.split('\n').slice(2),
  ).toEqual([expect.stringMatching(new RegExp(`^${edit} .* request +firm: 1 updated$`)), '']);
  expect(await run('undo', edit)).toEqual({
    status: 1,
    stdout: `firm: 1 updated\nConflict: The record ${id} of "firm" has been edited since, in "size".\n`,
    stderr: expect.stringContaining('Pass --yes'),
  });
  expect((await run('undo', edit, '--yes')).stdout).toContain('Applied as change');
  expect((await api.read('firm', id)).size).toBe('small');

  for (const words of [['rewind'], ['changes', '--from'], ['changes', '--to']]) {
    expect((await run(...words, to.slice(0, -1))).stderr).toContain('offset');
  }
  expect(await run('rewind', to)).toMatchObject({ status: 1, stdout: 'deal: 2 deleted\n' });
  await run('rewind', to, '--yes');
  expect(await api.query('deal')).toEqual([]);
});
