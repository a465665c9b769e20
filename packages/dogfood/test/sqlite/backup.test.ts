import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, restore, systemCaller } from '@objectsmith/runtime';
import { expect, it } from 'vitest';
import { boot, OPERATOR, scratchFolder, settingsFor } from '../support/app.js';
import { cli } from '../support/cli.js';
import { bookkeeper } from '../support/crashes.js';
import { underLoad } from '../support/nodes.js';
import { databaseOf } from '../support/scratch-database.js';
import { leaveWorkUnderWay } from '../support/work-under-way.js';

it('backs up an app under load, and restores all that it had promised by then', async () => {
  const app = await boot();
  const books = await bookkeeper(app.operator);
  await books.write(app.operator);
  await books.convert(app.operator);
  const stop = underLoad(2, async () => expect((await books.write(app.operator)).status).toBe(200));
  const file = join(scratchFolder(), 'nightly', 'backup.db');
  const promised = books.acknowledged.length;
  const made = await cli(['backup', file], { env: settingsFor(app.folder) });
  await stop();
  expect(made).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Backed up revision 2 to ${file}`),
  });
  expect([statSync(file).mode & 0o777, readdirSync(join(file, '..'))]).toEqual([
    0o600,
    ['backup.db'],
  ]);

  const folder = scratchFolder();
  const restored = await cli(['restore', file, '--json'], { env: settingsFor(folder) });
  expect(JSON.parse(restored.stdout)).toMatchObject({ file: join(folder, 'data.db'), revision: 2 });
  const api = (await boot({ folder })).as(app.operator.token);
  books.acknowledged.length = promised;
  await books.check(api);
  await api.revert('com.test.books', (await api.commits('com.test.books'))[0].id);
  await books.check(api);
});

it('copies every row, and replaces nothing', async () => {
  const app = await boot();
  await (await bookkeeper(app.operator)).write(app.operator);
  const [file, folder] = [join(scratchFolder(), 'backup.db'), scratchFolder()];
  await backUp(file, settingsFor(app.folder));
  await restore(file, settingsFor(folder));
  expect(databaseOf(folder).stored()).toEqual(app.stored());

  await expect(backUp(file, settingsFor(app.folder))).rejects.toThrow('backup.db exists already');
  await expect(restore(file, settingsFor(app.folder))).rejects.toThrow('data.db exists already');
  const stray = scratchFolder();
  writeFileSync(join(stray, 'data.db-wal'), '');
  await expect(restore(file, settingsFor(stray))).rejects.toThrow('data.db-wal exists already');
  await expect(backUp(file, { OS_DATABASE_URL: 'postgres://user@localhost/app' })).rejects.toThrow(
    'pg_dump',
  );
});

it('restores secret fields so that they can be read, and work so that it goes on', async () => {
  const { app, goOn } = await leaveWorkUnderWay();
  await app.operator.save('object', { name: 'link', fields: { token: { type: 'secret' } } });
  const { id, organization_id: home } = await app.operator.create('link', { token: 'hush' });
  const [file, folder] = [join(scratchFolder(), 'backup.db'), scratchFolder()];
  await backUp(file, settingsFor(app.folder));
  expect(readFileSync(file).includes('hush')).toBe(false);
  await restore(file, settingsFor(folder));
  const restored = await goOn(folder);
  const records = restored.runtime.engine.records(systemCaller(home));
  expect(await records.readSecret({ object: 'link', id }, 'token')).toBe('hush');
});

it('brings the generated secret along, and keeps it out of the restored database', async () => {
  const app = await boot();
  const { headers } = await app.anonymous.send('POST', '/auth/sign-in/email', OPERATOR);
  const cookie = headers.get('set-cookie').split(';')[0];
  const secret = readFileSync(join(app.folder, 'data.db.secret'), 'utf8');
  const [files, folder, used] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const { file } = await backUp(join(files, 'backup.db'), settingsFor(app.folder));

  expect(await restore(file, settingsFor(folder))).toMatchObject({ hasSecret: true });
  expect(readFileSync(join(folder, 'data.db.secret'), 'utf8')).toBe(secret);
  expect(statSync(join(folder, 'data.db.secret')).mode & 0o777).toBe(0o600);
  expect(readFileSync(join(folder, 'data.db')).includes(secret)).toBe(false);
  const { anonymous } = await boot({ folder });
  expect(await anonymous.verdict('GET', '/auth/me/permissions', undefined, { cookie })).toBe('200');

  writeFileSync(join(used, 'data.db.secret'), 'the secret of another app');
  await expect(restore(file, settingsFor(used))).rejects.toThrow('data.db.secret exists already');
  expect(readdirSync(used)).toEqual(['data.db.secret']);

  const OS_SECRET = 'a secret that is kept apart';
  const apart = await backUp(join(files, 'apart.db'), { ...settingsFor(app.folder), OS_SECRET });
  expect([apart.hasSecret, readFileSync(apart.file).includes(OS_SECRET)]).toEqual([false, false]);
});

it('restores no file that is missing, cut short, foreign or too new', async () => {
  const app = await boot();
  const [files, target] = [scratchFolder(), scratchFolder()];
  const { file } = await backUp(join(files, 'whole.db'), settingsFor(app.folder));
  writeFileSync(join(files, 'short.db'), readFileSync(file).subarray(0, 50_000));
  writeFileSync(join(files, 'text.db'), 'Not a database');
  databaseOf(files).sql('create table theirs (id)');
  app.sql("insert into sys_migration values (99, '')");
  for (const [path, reason] of [
    [join(files, 'absent.db'), 'There is no database at'],
    [join(files, 'short.db'), 'malformed'],
    [join(files, 'text.db'), 'not a database'],
    [join(files, 'data.db'), 'not an Objectsmith database'],
    [join(app.folder, 'data.db'), 'has format 99'],
  ]) {
    await expect(restore(path, settingsFor(target))).rejects.toThrow(reason);
  }
  expect(readdirSync(target)).toEqual([]);
});
