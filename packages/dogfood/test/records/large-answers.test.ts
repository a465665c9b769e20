import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { exported, recordsOf } from '../support/files.js';
import { allRecords } from '../support/nodes.js';

const MB = 2 ** 20;
const REFUSED = '400 INVALID_REQUEST';
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const totalling = {
  object: 'total',
  events: ['beforeInsert'],
  handler: async ({ records }) => void (await records.find('doc')),
};
const app = await bootShared({ config: { hooks: [totalling] } });
const api = app.operator;
const echoes = Object.fromEntries(
  times(7, (at) => [`e${at}`, { type: 'formula', expression: 'body' }]),
);
const BASE = { n: { type: 'number' }, body: { type: 'textarea' } };
await api.createPackage({
  id: 'com.test.large',
  objects: [
    { name: 'doc', fields: BASE },
    { name: 'echo', fields: { ...BASE, ...echoes } },
    { name: 'total', fields: {} },
    { name: 'link', fields: { n: BASE.n, doc: { type: 'lookup', reference: 'doc' } } },
  ],
});
const ids = [];
for (let n = 0; n < 36; n++) {
  ids.push((await api.create('doc', { n, body: `${n}`.padEnd(MB, 'x') })).id);
}

it('ends a page early, and its cursor leads through all records', async () => {
  const page = await api.get('/data/doc?top=1000');
  expect([page.records.length, page.hasMore, page.total]).toEqual([15, true, 36]);
  expect((await allRecords(api, 'doc')).map(({ id }) => id)).toEqual(ids);
  expect((await api.get('/data/doc?select=n')).records).toHaveLength(36);
  const file = await exported(recordsOf(app, api, 'doc'), { format: 'json' });
  expect(JSON.parse(file).map(({ id }) => id)).toEqual(ids);
});

it('counts what formulas, escapes and expanded lookups add', async () => {
  await api.createMany(
    'echo',
    times(3, (n) => ({ n, body: '\u0001'.repeat(MB / 8) })),
  );
  expect(await api.values('echo', 'n')).toEqual([0, 1]);

  await api.createMany(
    'link',
    ids.map((doc, n) => ({ n, doc })),
  );
  const first = await api.get('/data/link?expand=doc');
  const next = await api.get(`/data/link?expand=doc&cursor=${first.nextCursor}`);
  expect([...first.records, ...next.records].map(({ doc }) => doc.id)).toEqual(ids);
});

it('refuses any other answer that is too large, and writes nothing', async () => {
  const records = times(1000, () => ({ id: ids[0], data: { n: -1 } }));
  const operations = records.map((each) => ({ ...each, object: 'doc', action: 'update' }));
  const echoed = times(5, () => ({ n: -1, body: 'x'.repeat(MB) }));
  const count = [{ function: 'count', alias: 'count' }];
  for (const [path, body] of [
    ['/data/doc/updateMany', { records }],
    ['/data/doc/batch', { operation: 'upsert', records }],
    ['/batch', { operations }],
    ['/data/echo/createMany', echoed],
    ['/data/echo', { n: -1, body: 'x'.repeat(5 * MB) }],
    ['/data/doc/query', { groupBy: ['body'], aggregations: count }],
  ]) {
    const { status, code, body: answer } = await api.send('POST', path, body);
    expect([`${status} ${code}`, answer.error?.message], path).toEqual([
      REFUSED,
      expect.stringContaining('at most 32 MB'),
    ]);
  }
  for (const object of ['doc', 'echo']) {
    expect(await api.query(object, { where: { n: -1 } })).toEqual([]);
  }
});

it('gives neither a hook nor a flow a part of what it asked for', async () => {
  await expect(api.create('total', {})).rejects.toThrow(/total: [45]00/);
  await api.save('flow', {
    name: 'read_all',
    type: 'autolaunched',
    nodes: [
      { id: 'start', type: 'start' },
      {
        id: 'get',
        type: 'get_record',
        config: { objectName: 'doc', limit: 30, outputVariable: 'docs' },
      },
    ],
    edges: [{ id: 'e', source: 'start', target: 'get' }],
  });
  await expect(api.ok('POST', '/automation/read_all/trigger', {})).rejects.toThrow(
    'more than 16 MB',
  );
});

it('converts large rows a few at a time, and misses none', async () => {
  await api.save('object', {
    name: 'doc',
    fields: { ...BASE, body: { type: 'textarea', maxLength: 2 * MB }, n: { type: 'text' } },
  });
  expect(await api.values('doc', 'n', { fields: ['n'] })).toEqual(times(36, String));
});

it('refuses a list of metadata that is too large, and gives its parts', async () => {
  for (let at = 0; at < 4; at++) {
    await api.save('report', { name: `r${at}`, description: 'x'.repeat(9 * MB) });
  }
  expect(await api.verdict('GET', '/meta/report')).toBe(REFUSED);
  expect(await api.verdict('GET', '/meta/report/r3')).toBe('200');
});
