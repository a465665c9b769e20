import { createClient } from '@objectsmith/client';
import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { recordsOf } from '../support/files.js';
import { flow, otherSystem, TASK } from '../support/flows.js';

const form = {
  name: 'task.ask',
  object: 'task',
  viewKind: 'form',
  config: {
    sections: [{ fields: ['title'] }],
    sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/ask' },
  },
};
const TASKS = { id: 'com.test.tasks', objects: [TASK], views: [form] };
const app = await bootShared();
const api = app.operator;
await api.createPackage(TASKS);
const keyed = (key) => ({ 'idempotency-key': key });
const titled = (title) => api.query('task', { where: { title } });

/** Sends a request twice with one key, and gives the answer that both got. */
async function twice(who, method, path, body, headers = {}) {
  const key = { ...keyed(crypto.randomUUID()), ...headers };
  const [first, second] = [
    await who.send(method, path, body, key),
    await who.send(method, path, body, key),
  ];
  expect([second.status, second.body]).toEqual([first.status, first.body]);
  return first;
}

it('makes each kind of record write once, and repeats its answer', async () => {
  const { record } = (await twice(api, 'POST', '/data/task', { title: 'one' })).body;
  const address = `/data/task/${record.id}`;
  expect(
    (await twice(api, 'PATCH', address, { points: 1 }, { 'if-match': record.updated_at })).status,
  ).toBe(200);
  await twice(api, 'POST', '/data/task/createMany', [{ title: 'one' }]);
  await twice(api, 'POST', '/batch', {
    operations: [{ object: 'task', action: 'create', data: { title: 'one' } }],
  });
  await twice(api, 'POST', '/data/task/import', { csv: 'title\none' });
  await twice(app.anonymous, 'POST', '/forms/ask/submit', { title: 'one' });
  expect(await titled('one')).toHaveLength(5);
  expect((await twice(api, 'DELETE', address)).status).toBe(200);
});

it('makes one record and one commit of requests that arrive together at two nodes', async () => {
  const other = await boot({ folder: app.folder });
  const senders = Array.from({ length: 8 }, (_, at) => (at % 2 ? api : other.as(api.token)));
  const created = await Promise.all(
    senders.map((who) => who.ok('POST', '/data/task', { title: 'race' }, keyed('race'))),
  );
  expect(await titled('race')).toMatchObject(
    [...new Set(created.map(({ id }) => id))].map((id) => ({ id })),
  );
  expect(await titled('race')).toHaveLength(1);

  const manifest = { id: 'com.test.raced', version: '1.0.0' };
  const made = await Promise.all(
    senders.map((who) => who.ok('POST', '/packages', { manifest }, keyed('raced'))),
  );
  expect(new Set(made.map(({ commitId }) => commitId)).size).toBe(1);
});

it('keeps a key to its caller and its request, and spends none on a refusal or a dry run', async () => {
  const admin = await app.member({ role: 'admin' });
  const send = (who, body) => who.verdict('POST', '/data/task', body, keyed('shared'));
  expect(await send(api, { points: 'many' })).toBe('400 VALIDATION_FAILED');
  expect([await send(api, { title: 'mine' }), await send(admin, { title: 'mine' })]).toEqual([
    '201',
    '201',
  ]);
  expect(await send(api, { title: 'other' })).toBe('422 IDEMPOTENCY_KEY_REUSED');
  expect([(await titled('mine')).length, await titled('other')]).toEqual([2, []]);

  const save = (query, body) =>
    api.verdict('PUT', `/meta/report/once?${query}`, body, keyed('save'));
  expect(await save('', { name: 'wrong' })).toBe('400 INVALID_REQUEST');
  expect([await save('dryRun=true', {}), await save('', {})]).toEqual(['200', '200']);
  expect(await api.verdict('POST', '/data/task', {}, keyed('x'.repeat(256)))).toBe(
    '400 INVALID_REQUEST',
  );

  const tasks = recordsOf(app, api, 'task');
  await tasks.import('title\nfile', { idempotencyKey: 'file' });
  await expect(tasks.import('title\nanother', { idempotencyKey: 'file' })).rejects.toMatchObject({
    status: 422,
  });
});

it('stores no secret of an answer in clear, and says so where an answer was too large to keep', async () => {
  const { key } = (await twice(api, 'POST', '/keys', { name: 'Once' })).body.data;
  expect((await api.get('/keys')).keys).toHaveLength(1);
  expect(JSON.stringify(app.sql('select * from sys_receipt'))).not.toContain(key);

  const large = () =>
    api.verdict(
      'POST',
      '/data/task',
      { title: 'large', note: 'x'.repeat(1_100_000) },
      keyed('large'),
    );
  expect([await large(), await large()]).toEqual(['201', '409 ALREADY_DONE']);
});

it('does not run a flow again that failed after its call', async () => {
  const system = await otherSystem();
  const calling = await boot({ env: { OS_HTTP_ALLOW: system.host } });
  const nodes = [
    ['http', { url: system.url }],
    ['end', { outcome: 'refused' }],
  ];
  await calling.operator.save('flow', flow('pay', {}, nodes));
  const { code } = await twice(calling.operator, 'POST', '/automation/pay/trigger', {});
  expect([code, system.requests.length]).toEqual(['FLOW_FAILED', 1]);
});

it('has the client send a write again whose answer was lost', async () => {
  let sent = 0;
  const client = createClient({
    url: app.url,
    token: api.token,
    async fetch(...request) {
      const response = await fetch(...request);
      if (++sent < 3) throw new TypeError('fetch failed');
      return response;
    },
  });
  const { id } = await client.records('task').create({ title: 'lost' });
  expect([sent, await titled('lost')]).toMatchObject([3, [{ id }]]);
});
