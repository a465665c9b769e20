import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { boot, OPERATOR, scratchFolder, settingsFor, signIn } from '../support/app.js';
import { cli, ROOT, serve } from '../support/cli.js';

const text = { type: 'text' };
const at = (app) => ({ OS_URL: app.url, OS_TOKEN: app.operator.token });
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
const tree = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

it('reloads a new app as it is edited, keeps its data, and outlives a bad edit', async () => {
  const cwd = scratchFolder();
  await cli(['init', '.'], { cwd });
  const made = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  expect(made.allowScripts).toEqual({ 'better-sqlite3': true });
  // A production install leaves `devDependencies` out, and `npm start` has to work there.
  expect(Object.keys(made.dependencies)).toEqual(['@objectsmith/cli', '@objectsmith/spec']);
  expect(Object.keys(made.devDependencies)).toEqual(['typescript']);
  expect(await cli(['init', '.'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  const server = await serve(['dev'], { cwd, env: settingsFor(scratchFolder()) });
  const api = await signIn(() => server.url, OPERATOR);
  expect(server.stdout).toContain(`kept in the outbox at ${server.url}/outbox`);
  await api.create('task', { title: 'Kept', due: '2024-03-10' });
  const config = join(cwd, 'objectsmith.config.ts');
  const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

  edit(config, 'fields: {', "fields: { note: { type: 'txet' },");
  await eventually(() => expect(server.stderr).toContain('Did you mean "text"?'));
  edit(config, "'txet' }", "'text'");
  await eventually(() => expect(server.stderr).toMatch(/objectsmith\.config\.ts:\d+/));
  edit(config, "note: { type: 'text'", "note: { type: 'text' }");
  await eventually(() => expect(server.stdout).toContain('+ add column task.note'));
  expect(await api.query('task')).toMatchObject([{ title: 'Kept', note: null }]);
  expect(await server.stop()).toBe(0);
});

it('plans and pushes the two example packages at once, and then has nothing to do', async () => {
  const app = await boot();
  const options = { cwd: join(ROOT, 'examples/help-desk'), env: at(app) };
  const planned = await cli(['plan', '--exit-code', '--json'], options);
  expect([
    planned.status,
    JSON.parse(planned.stdout).storage.length,
    (await app.operator.get('/packages')).total,
  ]).toEqual([2, 4, 0]);
  expect((await cli(['push'], options)).status).toBe(0);
  expect(await app.operator.query('desk_ticket')).toHaveLength(4);
  expect(await cli(['plan', '--exit-code'], options)).toMatchObject({
    status: 0,
    stdout: 'No changes.\n',
  });

  expect(await cli(['uninstall', 'com.example.crm', '--yes'], options)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('com.example.desk'),
  });
  expect(
    (await cli(['uninstall', 'com.example.desk', '--keep-data', '--yes'], options)).status,
  ).toBe(0);
  expect((await cli(['push', '--no-sample-data'], options)).stdout).toContain(
    '+ restore desk_ticket (4 records)',
  );
});

it('promotes an authored package from staging to production through files, roles and flows included', async () => {
  const [staging, production] = [await boot(), await boot()];
  const ID = 'com.test.promoted';
  await staging.operator.createPackage({
    id: ID,
    objects: [{ name: 'item', fields: { zulu: text, alpha: text } }],
    views: [{ name: 'item.list', object: 'item' }],
    permissions: [{ name: 'reader', objects: { item: { allowRead: true } } }],
    positions: [{ name: 'clerk', permissionSets: ['reader'] }],
    flows: [{ name: 'greet', nodes: [] }],
  });
  const cwd = scratchFolder();
  const run = (args, app) => cli(args, { cwd, env: at(app) });
  const exported = ({ operator }) => operator.get(`/packages/${ID}/export`);
  await run(['pull', ID], staging);
  const folder = join(cwd, 'packages', ID);
  const files = tree(folder);
  expect(Object.keys(files).sort()).toEqual([
    'flows/greet.json',
    'objects/item.json',
    'objectsmith.json',
    'permissions/reader.json',
    'positions/clerk.json',
    'views/item.list.json',
  ]);

  await run(['push'], production);
  expect(await exported(production)).toEqual(await exported(staging));
  for (const app of [staging, production]) {
    expect((await run(['plan', '--exit-code'], app)).status).toBe(0);
  }
  await run(['pull', ID], production);
  expect(tree(folder)).toEqual(files);

  await production.operator.create('item', { alpha: 'precious' });
  await staging.operator.ok('DELETE', '/meta/flow/greet');
  await staging.operator.save('object', {
    name: 'item',
    label: '``` @everyone',
    fields: { zulu: text },
  });
  await run(['pull', ID], staging);
  expect(tree(folder)).not.toHaveProperty(['flows/greet.json']);
  expect((await run(['plan', '--markdown'], production)).stdout).toMatch(
    /It hides stored data[^]*\n````diff\n[^]*\n- +retire item.alpha \(1 value\)\n````\n$/,
  );
  expect(await run(['push'], production)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--yes'),
  });
  await run(['push', '--yes'], production);
  expect(await exported(production)).toEqual(await exported(staging));

  edit(join(folder, 'objectsmith.json'), '1.0.0', '0.9.0');
  expect(await run(['push'], production)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect((await run(['push'], staging)).status).toBe(1);
  await run(['push', '--force'], staging);
  expect(await staging.operator.get(`/packages/${ID}`)).toMatchObject({
    source: 'authored',
    manifest: { version: '0.9.0' },
  });
});

it('names the file and path of each problem, and exits with 1', async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'objectsmith.yaml'),
    'id: com.test.files\nversion: 1.0.0\nviews:\n  - { name: item.list, object: item, config: { columns: [nope] } }\n',
  );
  mkdirSync(join(cwd, 'objects/sales'), { recursive: true });
  writeFileSync(
    join(cwd, 'objects/sales/item.json'),
    JSON.stringify({ name: 'item', fields: { other: { type: 'lookup', reference: 'nothing' } } }),
  );
  for (const command of ['validate', 'build']) {
    expect(await cli([command], { cwd })).toEqual({
      status: 1,
      stdout: '',
      stderr: `objects/sales/item.json: error: object item at fields.other.reference: There is no object "nothing".
objectsmith.yaml: error: view item.list at config.columns.0: "item" has no field "nope".
Error: 2 problems.
`,
    });
  }
});
