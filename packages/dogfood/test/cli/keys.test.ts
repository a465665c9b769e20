import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { cli } from '../support/cli.js';

const shop = (version, type) => ({
  id: 'com.test.shop',
  version,
  objects: [{ name: 'product', fields: { price: { type } } }],
});

it.each([
  ['was pushed', {}],
  ['runs from its config', { config: { packages: [shop('1.0.0', 'text')] } }],
])('plans a pull request with a plan key, where the app %s', async (_, options) => {
  const app = await boot(options);
  const api = app.operator;
  if (!options.config) {
    await api.ok('POST', '/marketplace/install-local', { manifest: shop('1.0.0', 'text') });
  }
  const { id } = await api.create('product', { price: 'ask Mei' });
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'objectsmith.json'), JSON.stringify(shop('1.1.0', 'number')));
  const { key } = await api.ok('POST', '/keys', { name: 'CI', scopes: ['metadata:plan'] });
  const env = { OS_URL: app.url, OS_TOKEN: key };

  const { status, stdout } = await cli(['plan', '--markdown'], { cwd, env });
  expect([status, stdout]).toEqual([1, expect.stringContaining('fails for some records')]);
  expect(stdout).not.toMatch(new RegExp(`Mei|${id}`));

  const data = [
    { name: 'stock', object: 'product', externalId: 'price', records: [{ price: '1' }] },
  ];
  writeFileSync(join(cwd, 'objectsmith.json'), JSON.stringify({ ...shop('1.1.0', 'text'), data }));
  expect(await cli(['plan', '--markdown', '--exit-code'], { cwd, env })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('1 check not made: the release can still be refused.**'),
  });
});

it('makes, lists and revokes a key, and undoes its changes', async () => {
  const app = await boot({ config: { packages: [shop('1.0.0', 'text')] } });
  const env = { OS_URL: app.url, OS_TOKEN: app.operator.token };
  const run = async (...args) => (await cli(['key', ...args], { env })).stdout.trim();
  const key = app.as(
    await run('create', 'Feed', '--scopes', 'records:write', '--objects', 'product'),
  );
  await key.create('product', {});
  const [, id] = /^(\S+) +Feed +records:write +product +never$/m.exec(await run('list'));
  expect(await run('list', '--all')).toMatch(/ USER\n.* Feed .* never +\S+$/);
  await run('revoke', id);
  expect(await key.verdict('POST', '/data/product', {})).toBe('401 UNAUTHENTICATED');
  expect(await run('undo', id)).toMatch(/^product: 1 deleted\nApplied as change/);
});
