import { join } from 'node:path';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { boot, scratchFolder, start } from '../support/app.js';
import { eventually } from '../support/flows.js';
import { change, moment } from '../support/history.js';
import { chunksIn, contentOf, storeIn, sweepNow, upload } from '../support/uploads.js';

const PACKAGE = 'com.test.papers';
const paper = (fields) => ({ name: 'paper', fields: { title: { type: 'text' }, ...fields } });

async function bootPapers() {
  const folder = scratchFolder();
  const app = await boot({ env: storeIn(folder) });
  const api = app.operator;
  await api.createPackage({ id: PACKAGE, objects: [paper({ scan: { type: 'file' } })] });
  return {
    app,
    api,
    folder,
    /** The names of the files that are left once all is cleared up, and the number of their chunks. */
    async left() {
      await sweepNow(app);
      const names = app.sql('select name from sys_file').map(({ name }) => name);
      return [names.sort().join(' '), chunksIn(join(folder, 'store'))];
    },
  };
}

it('keeps a file for as long as the history of its record can bring it back', async () => {
  const { app, api, folder, left } = await bootPapers();
  const [one, two] = [await upload(app, api, 'one'), await upload(app, api, 'two')];
  await upload(app, api, 'never taken');
  const { id } = await api.create('paper', { scan: one });
  const copy = await api.create('paper', { scan: one });
  const [path, before] = [`/data/paper/${id}`, await moment()];
  const replaced = await change(api, 'PATCH', path, { scan: two });
  expect(await left()).toEqual(['one one two', 2]);
  await api.ok('POST', `/changes/${replaced}/undo`);
  expect([await contentOf(app, api, one), await contentOf(app, api, two)]).toEqual(['one', 404]);

  await api.update('paper', id, { scan: two });
  await api.ok('DELETE', path);
  expect([await left(), await contentOf(app, api, two)]).toEqual([['one one two', 2], 404]);
  await api.ok('POST', `/trash/paper/${id}/restore`);
  expect(await contentOf(app, api, two)).toBe('two');
  await api.ok('POST', '/changes/rewind', { to: before, force: true });
  expect((await api.read('paper', id)).scan).toEqual(one);

  // Someone who takes a deleted record's id does not get its files.
  await api.ok('DELETE', path);
  await api.save('permission', {
    name: 'clerk',
    objects: { paper: { allowRead: true, allowCreate: true } },
  });
  const clerk = await app.member({ sets: ['clerk'] });
  expect(await clerk.verdict('POST', '/data/paper', { id, scan: one })).toBe(
    '400 VALIDATION_FAILED',
  );

  await sweepNow(app);
  await api.ok('DELETE', `/trash/paper/${id}`);
  // An erasure does not wait for the daily look.
  expect(app.sql(`select id from sys_file where due_at > '${await moment()}'`)).toEqual([]);
  expect([await left(), await contentOf(app, api, copy.scan)]).toEqual([['one', 1], 'one']);

  const verdicts = [];
  for (const filename of 'abcde') {
    const body = { filename, totalSize: 5 * 2 ** 30 };
    verdicts.push(await clerk.verdict('POST', '/storage/upload/chunked', body));
  }
  expect(verdicts).toEqual(['200', '200', '200', '200', '429 RATE_LIMITED']);

  await api.update('paper', copy.id, { scan: null });
  expect(await left()).toEqual(['one', 1]);
  await app.restart({ env: { ...storeIn(folder), OS_HISTORY_DAYS: 'off' } });
  await eventually(async () => expect(await left()).toEqual(['', 0]));
});

it('follows renames and conversions, returns with a reverted removal, and goes with a purge', async () => {
  const { app, api, left } = await bootPapers();
  const save = (fields) => api.save('object', paper(fields), 'force=true');
  const revert = async () => api.revert(PACKAGE, (await api.commits(PACKAGE))[0].id);
  const [photo, text] = [await upload(app, api, 'a.png'), await upload(app, api, 'b.txt')];
  const { id } = await api.create('paper', { scan: photo });
  const other = await api.create('paper', { title: 'Other', scan: text });

  const problems = async (fields) =>
    (await api.plan('PUT', '/meta/object/paper', paper(fields))).problems.map(
      ({ code, sampleIds }) => [code, sampleIds],
    );
  expect(await problems({ scan: { type: 'image' } })).toEqual([['file_type', [other.id]]]);
  expect(await problems({ scan: { type: 'file', accept: ['.txt'] } })).toEqual([
    ['file_type', [id]],
  ]);
  expect(await problems({ scan: { type: 'file' }, title: { type: 'file' } })).toEqual([
    ['cannot_convert', [other.id]],
  ]);
  await api.ok('DELETE', `/data/paper/${other.id}`);
  await api.ok('DELETE', `/trash/paper/${other.id}`);

  const pages = { type: 'image', multiple: true, renamedFrom: 'scan' };
  await save({ pages });
  const second = await upload(app, api, 'c.png');
  expect((await api.update('paper', id, { pages: [photo.id, second.id] })).pages).toEqual([
    photo,
    second,
  ]);
  await save({ pages: { type: 'text' } });
  expect((await api.read('paper', id)).pages).toBe('a.png, c.png');

  const removals = [
    () => undefined,
    () => save({}),
    () => api.ok('DELETE', '/meta/object/paper?force=true'),
    () => api.ok('DELETE', `/packages/${PACKAGE}?force=true`),
  ];
  for (const remove of removals) {
    await remove();
    app.sql("update sys_file set due_at = '0'");
    expect([await left(), await contentOf(app, api, second)]).toEqual([['a.png c.png', 2], 404]);
    await revert();
    expect([(await api.read('paper', id)).pages, await contentOf(app, api, second)]).toEqual([
      [photo, second],
      'c.png',
    ]);
  }

  await sweepNow(app);
  await save({});
  const { items } = await api.get('/meta/_retired');
  await api.ok('POST', '/meta/_retired/purge?force=true', { ids: items.map((each) => each.id) });
  expect(await left()).toEqual(['', 0]);

  // A record that comes back into an organization brings its file there, to go with that.
  const logo = { name: 'logo', fields: { scan: { type: 'file' } } };
  await api.save('object', { ...logo, tenancy: { enabled: false } });
  const shared = await api.create('logo', { scan: await upload(app, api, 'logo') });
  await api.ok('DELETE', `/data/logo/${shared.id}`);
  await api.save('object', logo, 'force=true');
  const { record } = await api.ok('POST', `/trash/logo/${shared.id}/restore`);
  expect(app.sql('select organization_id from sys_file')).toEqual([
    { organization_id: record.organization_id },
  ]);
});

it('serves a file on every node that shares the store, and says so where one does not', async () => {
  const { app, api, folder } = await bootPapers();
  const { scan } = await api.create('paper', { scan: await upload(app, api, 'one') });
  const lines = [];
  const logger = pino({ level: 'error' }, { write: (line) => lines.push(line) });
  const other = await start({ folder: app.folder, env: storeIn(scratchFolder()), logger });
  try {
    expect(lines.join()).toMatch(/lacks the file \\"store-.*neither uploaded nor downloaded/);
    const refused = await other.operator.send('POST', '/storage/upload/presigned', {
      filename: 'a',
      size: 1,
    });
    expect(refused.body.error.message).toContain('All nodes need the same S3 bucket');
    expect(await contentOf(other, api, scan)).toBe(503);
    await other.restart({ env: storeIn(folder) });
    expect(await contentOf(other, api, scan)).toBe('one');
  } finally {
    await other.stop();
  }
});
