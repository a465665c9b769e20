import { join } from 'node:path';
import { copyDatabase, systemCaller } from '@objectsmith/runtime';
import { expect, it, vi } from 'vitest';
import { TableCopier } from '../../../driver-sql/src/copy/table-copier.js';
import { boot, scratchFolder, settingsFor } from '../support/app.js';
import { EVERY_FIELD, SAMPLES } from '../support/every-field.js';
import { change, listen } from '../support/history.js';
import { keyOf } from '../support/keys.js';
import { databaseOf, DIALECT } from '../support/scratch-database.js';
import { leaveWorkUnderWay } from '../support/work-under-way.js';

const ID = 'com.test.people';
const SECRET = { OS_SECRET: 'the secret that comes along' };
const text = { type: 'text' };
const person = (fields) => ({ name: 'person', fields });
const email = { type: 'email', unique: true };

/** From SQLite to the database of this run. */
function copier(source) {
  const folder = scratchFolder();
  const target = databaseOf(folder);
  const env = { ...settingsFor(source.folder, null), ...SECRET };
  return { folder, target, copy: (options = {}) => copyDatabase(target.url, options, env) };
}

it('moves a whole environment from SQLite and back, and its past can be undone there', async () => {
  const source = await boot({ server: null, env: SECRET });
  let api = source.operator;
  await api.ok('POST', '/marketplace/install-local', { manifest: EVERY_FIELD });
  const values = Object.fromEntries(
    Object.entries(SAMPLES).map(([type, [, value]]) => [type, value]),
  );
  const sample = await api.create('sample', { ...values, secret: 'hush' });
  const likes = { type: 'lookup', reference: 'person', multiple: true };
  const old = { name: 'old', fields: { line: { ...text, unique: true } } };
  await api.createPackage({
    id: ID,
    objects: [person({ email, age: text, fax: text, likes }), old],
  });
  await api.create('old', { line: 'retired' });
  await api.ok('DELETE', '/meta/object/old?force=true');
  const [{ id: removal }] = await api.commits(ID);
  const many = await api.createMany('person', Array(1000).fill({}));
  const ann = await api.create('person', {
    email: 'ann@example.com',
    age: '040',
    fax: '2',
    likes: many.map(({ id }) => id),
  });
  await api.update('person', many[0].id, { likes: [ann.id] });
  const converted = person({
    email: { type: 'email', unique: true },
    age: { type: 'number' },
    likes,
  });
  const { commitId } = await api.save('object', converted, 'force=true');
  const key = await keyOf(source, api, ['records:write'], { objects: ['person'] });
  const edit = await change(key, 'PATCH', `/data/person/${ann.id}`, { email: 'new@example.com' });
  const guest = await source.member();
  await api.save('permission', {
    name: 'reader',
    isDefault: true,
    objects: { person: { allowRead: true } },
  });
  await api.ok('POST', `/data/person/${ann.id}/shares`, { recipientId: guest.id });
  source.sql('create table of_the_host (id text)');
  // Addresses from before their case was ignored, and names that only a server keeps for itself.
  await api.save('object', { name: 'twins', fields: { email, xmin: text, db_row_id: text } });
  await api.createMany('twins', [{ email: 'mei@example.com' }, { id: 'twin' }]);
  const [folded] = source.sql(
    "select name, sql from sqlite_master where tbl_name = 'twins' and sql like '%unique%nocase%'",
  );
  source.sql(`drop index ${folded.name}`);
  source.sql(folded.sql.replace('UNIQUE INDEX', 'INDEX'));
  source.sql("update twins set email = 'Mei@example.com' where id = 'twin'");

  const { folder, target, copy } = copier(source);
  const cutOff = ({ phase }) => {
    if (phase === 'checking') throw new Error('cut off');
  };
  await expect(copy({ onProgress: cutOff })).rejects.toThrow('cut off');
  const { checkTarget } = TableCopier.prototype;
  const spy = vi.spyOn(TableCopier.prototype, 'checkTarget');
  spy.mockImplementation(async function () {
    await api.update('person', many[1].id, { age: spy.mock.calls.length });
    return checkTarget.call(this);
  });
  await expect(copy()).rejects.toThrow('written to during the copy');

  const report = await copy({ whileRunning: true }).finally(() => spy.mockRestore());
  expect(report).toMatchObject({ tables: { person: 1001, old: 1 }, skipped: ['of_the_host'] });
  await expect(copy()).rejects.toThrow('The target is not empty');

  // The session has come along too.
  const moved = await boot({ folder, env: SECRET });
  const records = moved.runtime.engine.records(systemCaller(sample.organization_id));
  expect(await records.readSecret({ object: 'sample', id: sample.id }, 'secret')).toBe('hush');
  api = moved.as(api.token);
  expect(await api.read('sample', sample.id)).toEqual(sample);
  expect(await moved.as(guest.token).values('person', 'id')).toEqual([ann.id]);
  expect(await api.verdict('POST', '/data/person', { email: 'NEW@example.com' })).toBe(
    '409 UNIQUE_VIOLATION',
  );
  expect((await api.read('person', many[1].id)).age).toBe(1);
  expect(await api.query('twins', { where: { email: 'MEI@example.com' } })).toHaveLength(2);
  const stream = await listen(moved.url, api, { object: 'person' });
  expect((await api.get(`/changes/${edit}`)).change.key).toEqual(key.named);
  expect(await moved.as(key.token).verdict('POST', '/data/twins', {})).toMatch(/^403/);
  await api.ok('POST', `/changes/${edit}/undo`);
  expect(await stream.until(1)).toMatchObject([{ record: { email: 'ann@example.com' } }]);
  stream.close();
  await api.revert(ID, commitId);
  await api.revert(ID, removal);
  expect(await api.read('person', ann.id)).toMatchObject({ age: '040', fax: '2' });
  expect(await api.values('old', 'line')).toEqual(['retired']);
  await api.save('object', person({ email: { type: 'email' }, age: text, fax: text, likes }));
  await api.create('person', { email: 'ann@example.com' });
  expect(target.columnsOf('of_the_host')).toEqual([]);

  await moved.runtime.close();
  const home = scratchFolder();
  await copyDatabase(`file:${join(home, 'data.db')}`, {}, { ...settingsFor(folder), ...SECRET });
  const back = await boot({ folder: home, server: null, env: SECRET });
  const resumed = await listen(back.url, back.operator, { object: 'person' });
  await back.operator.ok('DELETE', `/data/person/${many[2].id}`);
  expect((await resumed.until(2)).length).toBe(2);
  expect(back.sql('select distinct round from sys_change')).toEqual([{ round: 0 }]);
});

it.runIf(DIALECT !== 'sqlite')('goes on there with the work that was under way', async () => {
  const { app: source, goOn } = await leaveWorkUnderWay({ server: null, env: SECRET });
  await source.runtime.close();
  const { folder, copy } = copier(source);
  await copy();
  await goOn(folder);
});

it.runIf(DIALECT !== 'sqlite')('names all that the target cannot hold', async () => {
  const source = await boot({ server: null, env: SECRET });
  const wide = Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`f${at}`, text]));
  await source.operator.save('object', person({ ...wide, xmin: text, db_row_id: text }));
  await source.operator.create('person', { id: 'odd' });
  // As an older version named them.
  for (const name of ['xmin', 'db_row_id']) {
    source.sql(`alter table person rename column ${name}__2 to ${name}`);
    source.sql(`update sys_storage set entry = replace(entry, '${name}__2', '${name}')`);
  }
  source.sql("update person set f1 = 'a' || char(0), owner_id = printf('%200s', 'x')");
  const { target, copy } = copier(source);
  const isPostgres = DIALECT === 'postgres';
  await expect(copy()).rejects.toMatchObject({
    details: {
      problems: [
        /The table "person": .* a row has at most/,
        isPostgres ? /"person.xmin"/ : /"person.db_row_id"/,
        isPostgres ? /"person.f1" in the row odd holds a NUL/ : /"person.owner_id" in the row odd/,
      ].map((pattern) => expect.stringMatching(pattern)),
    },
  });
  expect(target.columnsOf('sys_migration')).toEqual([]);
});
