import { createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import {
  endedRuns,
  eventually,
  flow,
  LOG,
  log,
  onTask,
  otherSystem,
  output,
  runsOf,
  TASK,
  trigger,
} from '../support/flows.js';

const ID = 'com.test.calls';

async function allowing(...systems) {
  const app = await boot({ env: { OS_HTTP_ALLOW: systems.map(({ host }) => host).join() } });
  const api = app.operator;
  await api.createPackage({ id: ID, objects: [TASK, LOG] });
  async function call(config, params = {}) {
    const nodes = [['http', { ...config, outputVariable: 'answer' }]];
    await api.save('flow', flow('call', {}, nodes, output('answer')));
    const { body } = await trigger(api, 'call', params);
    return body.data?.output.answer ?? body.error.message;
  }
  return { app, api, call };
}

it('sends a signed request, with values kept as text in its URL, and gives the answer', async () => {
  const system = await otherSystem((_, response) =>
    response.setHeader('content-type', 'application/json').end('{"ok":true}'),
  );
  const { call } = await allowing(system);
  const config = {
    url: `${system.url}/items/{record.name}?q={record.name}`,
    headers: { 'X-Name': '{record.name}' },
    body: { name: '{record.name}' },
    signingSecret: 'between us',
  };
  expect(await call(config, { name: '../a&b' })).toEqual({ status: 200, body: { ok: true } });
  const body = '{"name":"../a&b"}';
  const signature = `sha256=${createHmac('sha256', 'between us').update(body).digest('hex')}`;
  expect(system.requests).toMatchObject([
    {
      method: 'POST',
      url: '/items/..%2Fa%26b?q=..%2Fa%26b',
      headers: { 'x-name': '../a&b', 'x-objectstack-signature': signature },
      body,
    },
  ]);
  expect(await call(config, { name: 'a\r\nX-Other: b' })).toContain('holds a line break');
  expect(system.requests).toHaveLength(1);
});

it('keeps a value one value in a body that is written out as JSON or as a form', async () => {
  const system = await otherSystem();
  const { call } = await allowing(system);
  const name = 'a", "paid": true, "b": "&paid=1\n';
  const form = 'application/x-www-form-urlencoded';
  for (const [type, body] of [
    ['application/json', '{"name": "{record.name}", "count": {record.count}}'],
    [form, 'name={record.name}&count={record.count}'],
    [form, { name: '{record.name}', count: '{record.count}' }],
  ]) {
    await call({ url: system.url, headers: { 'Content-Type': type }, body }, { name, count: 2 });
  }
  const [json, ...forms] = system.requests.map(({ body }) => body);
  expect(JSON.parse(json)).toEqual({ name, count: 2 });
  expect(forms.map((body) => Object.fromEntries(new URLSearchParams(body)))).toEqual(
    Array(2).fill({ name, count: '2' }),
  );
});

it('calls nothing by default', async () => {
  const system = await otherSystem();
  expect(await (await allowing()).call({ url: system.url })).toContain('OS_HTTP_ALLOW');
  expect(system.requests).toEqual([]);
});

it('follows a redirect to a listed host only, and leaves its headers behind', async () => {
  const [listed, unlisted] = [await otherSystem(), await otherSystem()];
  const targets = { '/listed': listed.url, '/unlisted': unlisted.url, '/round': '/round' };
  const first = await otherSystem(({ url }, response) =>
    response.writeHead(307, { location: targets[url] }).end(),
  );
  const { call } = await allowing(first, listed);
  const to = (path) => call({ url: first.url + path, headers: { 'x-private': '1' } });
  expect(await to('/listed')).toEqual({ status: 200, body: '' });
  expect(listed.requests[0].headers).not.toHaveProperty('x-private');
  expect(await to('/unlisted')).toContain(`${unlisted.host} is not listed`);
  expect(await to('/round')).toContain('more than 5 times');
  expect(await call({ url: `http://${first.host}@${unlisted.host}/` })).toContain('user name');
  expect(unlisted.requests).toEqual([]);
});

it('gives up on an answer that is too slow or too large', async () => {
  const system = await otherSystem(({ url }, response) =>
    response.write(url === '/large' ? Buffer.alloc(2 << 20) : 'and then nothing'),
  );
  const { call } = await allowing(system);
  expect(await call({ url: `${system.url}/slow`, timeoutMs: 50 })).toContain('within 50 ms');
  expect(await call({ url: `${system.url}/large` })).toContain('larger than 1 MB');
});

it('tries a passing failure again under one key, and repeats no write', async () => {
  const system = await otherSystem(({ url }, response, count) =>
    response.writeHead({ '/never': 503, '/wrong': 400 }[url] ?? (count < 3 ? 503 : 200)).end(),
  );
  const { api } = await allowing(system);
  const nodes = [log('before {title}'), ['http', { url: `${system.url}/{title}` }], log('after')];
  const errorHandling = { maxRetries: 2, backoffMs: 1 };
  await api.save('flow', flow('tell', onTask('create'), nodes, { errorHandling }));
  await api.create('task', { title: 'soon' });
  expect(await endedRuns(api, 'tell')).toMatchObject([{ status: 'completed', retries: 2 }]);
  expect(new Set(system.requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(1);
  expect(await api.values('log', 'line')).toEqual(['before soon', 'after']);

  await api.createMany('task', [{ title: 'never' }, { title: 'wrong' }]);
  expect((await endedRuns(api, 'tell', 3)).slice(0, 2)).toMatchObject([
    { status: 'failed', retries: 0, error: expect.stringContaining('400') },
    { status: 'failed', retries: 2, error: expect.stringContaining('503') },
  ]);
});

it('blocks no write during a call, takes the run up after a restart, and ends it with its package', async () => {
  const system = await otherSystem(() => {});
  const { app, api } = await allowing(system);
  const tell = flow('tell', onTask('create'), [['http', { url: system.url }], log('after')]);
  await api.createPackage({ id: 'com.test.addon', flows: [tell] });
  await api.create('task', {});
  await eventually(() => expect(system.requests).toHaveLength(1));
  await api.create('log', { line: 'meanwhile' });
  await app.restart();
  await eventually(() => expect(system.requests).toHaveLength(2));

  const { persisted } = await api.ok('DELETE', '/packages/com.test.addon');
  expect(persisted.cleanups).toContainEqual({ name: 'automation.jobs', success: true, removed: 1 });
  await api.createPackage({ id: 'com.test.addon', flows: [tell] });
  expect(await runsOf(api, 'tell')).toMatchObject([{ status: 'cancelled' }]);
  expect(await api.values('log', 'line')).toEqual(['meanwhile']);
});

it.each([
  [301, 'PUT', 'PUT', 'x'],
  [302, 'DELETE', 'DELETE', 'x'],
  [301, 'POST', 'GET', ''],
  [303, 'PUT', 'GET', ''],
])('follows a %i of a %s as the Fetch standard does', async (status, method, arrives, body) => {
  const system = await otherSystem(({ url }, response) =>
    response.writeHead(url === '/new' ? 200 : status, { location: '/new' }).end(),
  );
  await (await allowing(system)).call({ url: system.url, method, body: 'x' });
  expect(system.requests[1]).toMatchObject({ method: arrives, body });
  expect('content-type' in system.requests[1].headers).toBe(body !== '');
});

it('reads an answer in its character set, without a byte-order mark, and with its long numbers', async () => {
  const answers = {
    '/latin': ['text/plain; charset=ISO-8859-1', Buffer.from('Zo\xEB \x80', 'latin1')],
    '/json': ['application/json', '\uFEFF{"id":820982911946154508}'],
  };
  const system = await otherSystem(({ url }, response) =>
    response.setHeader('content-type', answers[url][0]).end(answers[url][1]),
  );
  const { call } = await allowing(system);
  expect((await call({ url: `${system.url}/latin` })).body).toBe('Zoë €');
  expect((await call({ url: `${system.url}/json` })).body).toEqual({ id: '820982911946154508' });
});

it('names the cause where a header or a port cannot be used', async () => {
  const system = await otherSystem();
  // `fetch` refuses this port before it connects.
  const { call } = await allowing(system, { host: '127.0.0.1:6000' });
  expect(await call({ url: system.url, headers: { 'X-Name': 'Łukasz' } })).toContain(
    'The header "x-name"',
  );
  expect(await call({ url: 'http://127.0.0.1:6000' })).toContain('blocks that port');
});

it('waits as long as Retry-After asks', async () => {
  const system = await otherSystem((_, response) =>
    response.writeHead(429, { 'retry-after': '600' }).end(),
  );
  const { app, api } = await allowing(system);
  await api.save('flow', flow('slow', onTask('create'), [['http', { url: system.url }]]));
  const started = Date.now();
  await api.create('task', {});
  await eventually(async () =>
    expect(await runsOf(api, 'slow')).toMatchObject([{ status: 'retrying' }]),
  );
  expect(Date.parse(app.sql('select due_at from sys_job')[0].due_at)).toBeGreaterThanOrEqual(
    started + 600_000,
  );
});
