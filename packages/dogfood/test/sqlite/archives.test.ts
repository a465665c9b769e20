import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { copyDatabase } from '@objectsmith/runtime';
import { create, extract, list } from 'tar';
import { expect, it } from 'vitest';
import { boot, scratchFolder, settingsFor } from '../support/app.js';
import { CRM, exportFrom, importInto, problemsOf, WALLED } from '../support/archives.js';
import { cli } from '../support/cli.js';
import { meanwhile, withOnlineContacts } from '../support/online.js';
import { twoTenants } from '../support/tenants.js';
import { chunksIn, upload } from '../support/uploads.js';

/** An archive again, after `edit` has had its unpacked folder and the names in their order. */
function repacked(file, edit) {
  const [cwd, names] = [scratchFolder(), []];
  list({ file, sync: true, onReadEntry: ({ path }) => names.push(path) });
  extract({ file, cwd, sync: true });
  const replace = (start, from, to) => {
    const path = join(
      cwd,
      names.find((name) => name.startsWith(start)),
    );
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(from, to));
  };
  const out = join(scratchFolder(), 'edited.tar.gz');
  create({ file: out, cwd, sync: true, gzip: true }, edit(replace, names) ?? names);
  return out;
}

it('keeps other tenants out of an archive, and takes in none that is damaged or reaches across the wall', async () => {
  const app = await boot({ env: WALLED });
  await app.operator.createPackage(CRM);
  const { a, b } = await twoTenants(app);
  const theirs = await b.admin.create('firm', { name: 'Of another tenant' });
  const own = await a.admin.create('firm', { name: 'Own' });
  await a.admin.create('person', { name: 'Ann', firm: own.id, contact: a.member.id });
  await a.admin.ok('POST', `/data/firm/${own.id}/shares`, { recipientId: a.member.id });
  const unit = async ({ admin }, parent?) =>
    (await admin.create('sys_business_unit', { name: 'U', parent_business_unit_id: parent })).id;
  const [ownUnit, theirUnit] = [await unit(a), await unit(b)];
  await unit(a, ownUnit);
  const { file } = await exportFrom(app, 'a');
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const bytes = readFileSync(file);
  const [{ password }] = app.sql(
    'select password from sys_account join sys_user u on u.id = user_id where is_operator = 1',
  );
  const plain = gunzipSync(bytes).toString();
  for (const foreign of [theirs.id, b.id, b.admin.email]) expect(plain).not.toContain(foreign);
  const operator = plain.split('\n').find((line) => line.includes('"role":"owner"'));
  expect(operator).toContain('"passwordHash":null');
  expect(operator).not.toContain(password);

  const before = app.stored();
  const saved = (contents) => {
    const path = join(scratchFolder(), 'damaged.tar.gz');
    writeFileSync(path, contents);
    return path;
  };
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
  for (const damaged of [
    saved(''),
    saved('name,size\n'),
    saved(bytes.subarray(0, bytes.length >> 1)),
    saved(bytes.subarray(0, -4)),
    saved(flipped(bytes.length >> 1)),
    saved(flipped(bytes.length - 6)),
    repacked(file, (_, names) => names.slice(0, -1)),
    repacked(file, (_, names) => names.filter((name) => !name.startsWith('people'))),
    repacked(file, (replace) => replace('records/firm', '{"id"', '{id')),
    repacked(file, (replace) => replace('people', '"owner"', '"operator"')),
    repacked(file, (replace) => replace('people', '"passwordHash":null', '"passwordHash":"x"')),
    repacked(file, (replace) => replace('tables/sys_record_share', own.id, theirs.id)),
    repacked(file, (replace) => replace('tables/sys_business_unit_pair', ownUnit, theirUnit)),
  ]) {
    await expect(importInto(app, damaged, { slug: 'new' })).rejects.toThrow('not a whole archive');
  }
  const newer = repacked(file, (replace) => replace('archive', '"format": 1', '"format": 2'));
  await expect(importInto(app, newer)).rejects.toThrow('has format 2');
  const long = repacked(file, (replace) => replace('records/firm', '"Own"', '820982911946154508'));
  await expect(importInto(app, long, { slug: 'new' })).rejects.toThrow('would lose digits');
  const mistyped = repacked(file, (replace) => replace('records/firm', '"Own"', '5'));
  expect(await problemsOf(importInto(app, mistyped, { slug: 'new' }))).toEqual([
    expect.stringContaining('"firm.name" must be'),
  ]);
  const posing = repacked(file, (replace) => {
    for (const key of ['id', 'email']) replace('people', a.member[key], b.member[key]);
  });
  expect(await problemsOf(importInto(app, posing, { slug: 'new' }))).toEqual([
    expect.stringContaining(`"${b.member.email}" has an account here`),
  ]);
  expect(app.stored()).toEqual(before);

  // Its own ids are free, and it points at a record and a user of another tenant.
  await a.admin.ok('DELETE', `/data/person/${(await a.admin.values('person', 'id'))[0]}`);
  await a.admin.ok('DELETE', `/data/firm/${own.id}`);
  for (const table of ['sys_business_unit', 'sys_business_unit_pair', 'sys_record_share']) {
    app.sql(`delete from ${table}`);
  }
  const reaching = repacked(file, (replace) => {
    replace('people', '"isDeactivated":false', '"isDeactivated":true');
    replace('records/person', own.id, theirs.id);
    replace('records/person', a.member.id, b.member.id);
  });
  await importInto(app, reaching, { slug: 'new' });
  const [stored] = app.sql('select firm, contact from person');
  expect(stored.firm).not.toBe(theirs.id);
  expect(stored.contact).not.toBe(b.member.id);
  // Not the operator, who is a member too.
  const closed = app.sql('select user_id from sys_deactivation').map(({ user_id }) => user_id);
  expect(closed.toSorted()).toEqual([a.admin.id, a.member.id].toSorted());
});

it("runs as commands, and hands over a tenant's own package", async () => {
  const [source, target] = [await boot({ env: WALLED }), await boot({ env: WALLED })];
  const author = { name: 'author', systemPermissions: ['manage_metadata'] };
  for (const { operator } of [source, target]) await operator.save('permission', author);
  const { a } = await twoTenants(source, ['author']);
  await a.member.save('object', { name: 'asset', fields: { name: { type: 'text' } } });
  await a.admin.create('asset', { name: 'Van' });
  const cwd = scratchFolder();
  const run = (app, ...args) => cli(args, { cwd, env: { ...settingsFor(app.folder), ...WALLED } });

  const exported = await run(source, 'tenant', 'export', 'a', 'a.tar.gz');
  expect(exported.stdout).toContain('Exported 1 record and 3 members of "a"');
  await expect(exportFrom(source, 'nobody')).rejects.toThrow('No organization has the slug');
  expect(readdirSync(cwd)).toEqual(['a.tar.gz']);
  expect(await run(target, 'tenant', 'import', 'a.tar.gz')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('\n  ! There is no object "asset".'),
  });

  mkdirSync(join(cwd, 'out'));
  extract({ file: join(cwd, 'a.tar.gz'), cwd: join(cwd, 'out'), sync: true });
  const manifest = JSON.parse(readFileSync(join(cwd, `out/packages/tenant.${a.id}.json`), 'utf8'));
  await target.operator.ok('POST', '/marketplace/install-local', { manifest });
  expect((await run(target, 'tenant', 'import', 'a.tar.gz')).stdout).toContain(
    'Imported 1 record and 3 members as "a".',
  );
  expect(await (await target.signIn(a.admin.email)).values('asset', 'name')).toEqual(['Van']);

  await upload(source, a.admin, 'note.txt');
  const copied = await run(source, 'copy-database', 'file:copy.db');
  expect(copied.stdout).toMatch(/Every count and value matches[^]*data\.db\.secret/);
  expect(chunksIn(join(cwd, 'copy.db.files'))).toBe(1);
  expect(readFileSync(join(cwd, 'copy.db.secret'))).toEqual(
    readFileSync(join(source.folder, 'data.db.secret')),
  );
});

it('copies and imports nothing while a large change is under way', async () => {
  const { app } = await withOnlineContacts({ age: { type: 'text' } }, [{ age: '1' }]);
  const { file } = await exportFrom(app, 'default');
  const refusals = [];
  async function attempt() {
    const url = `file:${join(scratchFolder(), 'copy.db')}`;
    refusals.push(await copyDatabase(url, {}, settingsFor(app.folder)).catch(String));
    refusals.push(await importInto(app, file, {}, {}).catch(String));
  }
  const body = { name: 'contact', fields: { age: { type: 'number' } } };
  await meanwhile(app, 'landing', attempt, 'PUT', '/meta/object/contact?force=true', body);
  expect(refusals).toEqual([
    expect.stringContaining('is under way'),
    expect.stringContaining('is being changed'),
  ]);
});
