import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { cli } from '../support/cli.js';

const ID = 'com.test.shop';
const [text, number] = [{ type: 'text' }, { type: 'number' }];
const shop = (version, fields, data = []) => ({
  id: ID,
  version,
  objects: [{ name: 'product', fields: { name: text, ...fields } }],
  data,
});
const HOOK = "{ name: 'guard', object: 'product', events: ['beforeInsert'], handler() {} }";

/** Runs the command on a config with these packages and a hook. */
function runner(app, packages) {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'objectsmith.config.mjs'),
    `export default { packages: ${JSON.stringify(packages)}, hooks: [${HOOK}] };`,
  );
  const env = { OS_URL: app.url, OS_TOKEN: app.operator.token };
  return Object.assign((...args) => cli(args, { cwd, env }), { cwd });
}

it('plans the next boot of a server that runs the app from its config, and writes nothing', async () => {
  const first = shop('1.0.0', { price: number });
  const app = await boot({ config: { packages: [first] } });
  await app.operator.create('product', { name: 'Lamp', price: 123 });
  expect(await runner(app, [first])('plan', '--exit-code')).toMatchObject({
    status: 0,
    stdout: 'No changes.\n',
  });

  const second = shop('1.1.0', { price: number, note: text }, [
    { name: 'cut', object: 'product', mode: 'update', records: [{ name: 'Lamp', price: 1 }] },
    { name: 'more', object: 'product', records: [{ name: 'Desk' }] },
  ]);
  const run = runner(app, [second]);
  const before = app.stored();
  expect(await run('plan', '--exit-code')).toEqual({
    status: 2,
    stderr: '',
    stdout: `Items
  ~ object product
      + fields.note = {"type":"text"}
  + seed cut
  + seed more

Storage
  + add column product.note

Seeds
  + create 1 record of product
  ~ update 1 record of product, overwriting 1 value that the seed did not write

Warnings
  ! config: The server runs these packages from its config, so this is what its next boot would do. That boot stops unless it has --force.

Plan: 2 to add, 1 to change, 0 to delete, 1 storage step, 2 seeded records. It overwrites stored data; an undo brings that back.
`,
  });
  expect((await run('plan', '--markdown')).stdout).toMatch(/\n\+ +create 1 record of product\n/);
  const { warnings, ...planned } = JSON.parse((await run('plan', '--json')).stdout);
  expect(app.stored()).toEqual(before);
  expect(await app.runtime.reload({ packages: [second] }, { force: true })).toMatchObject(planned);
});

it("says that the config's hooks do not travel, before it sends or builds the packages", async () => {
  const app = await boot();
  const run = runner(app, [shop('1.0.0', {})]);
  const said = expect.stringMatching(/hook guard: .*does not travel/);
  const listed = [expect.objectContaining({ name: 'guard', code: 'stays_in_config' })];
  expect((await run('plan')).stdout).toEqual(said);
  expect(JSON.parse((await run('plan', '--json')).stdout).warnings).toEqual(listed);
  expect((await run('install', '.', '--dry-run')).stdout).toEqual(said);
  for (const command of ['build', 'push']) {
    const { stdout, stderr } = await run(command, '--json');
    expect([stderr, JSON.parse(stdout).warnings]).toEqual([said, listed]);
  }
  expect((await runner(app, [shop('1.1.0', {})])('push')).stdout).toMatch(
    /does not travel[^]*Applied/,
  );
});

it('builds a package with the dependencies that its items imply', async () => {
  const addon = {
    id: 'com.test.addon',
    version: '1.0.0',
    views: [{ name: 'product.all', object: 'product' }],
  };
  const run = runner(await boot(), [shop('1.0.0', {}), addon]);
  await run('build');
  expect(JSON.parse(readFileSync(join(run.cwd, 'dist/objectsmith.json'), 'utf8'))).toMatchObject({
    id: addon.id,
    dependencies: { [ID]: '*' },
  });
});
