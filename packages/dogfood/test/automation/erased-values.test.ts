import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { eventually, flow, LOG, onTask, otherSystem, runsOf, TASK } from '../support/flows.js';
import { hookOf } from '../support/hooks.js';
import { ALL } from '../support/sharing.js';
import { tracesOf } from '../support/traces.js';
import { runsIn, signal, start } from '../support/waits.js';

const functions = {
  async quote({ records }) {
    const page = await records.find('task', { where: { title: 'quoted' }, fields: ['note'] });
    return `It says ${page.records[0].note}`;
  },
  async greet({ input: { id }, records }) {
    const { name } = await records.get('sys_user', id);
    return { [id]: `Dear ${name}`, link: `/users/${id}` };
  },
};
const app = await bootShared({ config: { functions } });
const api = app.operator;
const calling = (name, inputs) =>
  flow(name, {}, [['script', { function: name, inputs, outputVariable: 'got' }], signal('go')]);
const failing = hookOf('later', 'log', 'afterInsert', 'throw new Error("Not yet.");', {
  async: true,
  retryPolicy: { maxRetries: 3, backoffMs: 60_000 },
});
await api.createPackage({
  id: 'com.test.erased',
  objects: [TASK, LOG],
  permissions: [{ name: 'staff', isDefault: true, objects: { log: ALL } }],
  hooks: [failing],
  flows: [
    calling('quote', {}),
    calling('greet', { id: '{record.who}' }),
    flow('queued', onTask('create', { condition: 'title == "queued"' }), [signal('go')]),
  ],
});
const hookJobs = () => app.sql("select payload, retries from sys_job where kind = 'hook'");
const untilPutOff = (count) =>
  eventually(() => expect(hookJobs().filter(({ retries }) => retries > 0)).toHaveLength(count));

it('erases a record from what a function made of it, and from queued runs of flows and hooks', async () => {
  const quoted = await api.create('task', { title: 'quoted', note: 'to-be-erased' });
  await start(api, 'quote');
  const queued = await api.create('task', { title: 'queued', note: 'to-be-erased' });
  await runsIn(api, 'queued', 'paused');
  // As it stands while the queue is long.
  app.sql("update sys_flow_run set status = 'pending', version = null where flow = 'queued'");
  const [logged] = await api.createMany('log', [{ line: 'to-be-erased' }, { line: 'stays' }]);
  await untilPutOff(2);
  app.sql('delete from sys_flow_wait where record_id is not null');

  for (const path of [`task/${quoted.id}`, `task/${queued.id}`, `log/${logged.id}`]) {
    await api.ok('DELETE', `/data/${path}`);
    await api.ok('DELETE', `/trash/${path}`);
  }
  expect(tracesOf(app, ['to-be-erased'])).toEqual([]);
  expect(hookJobs()).toHaveLength(1);
  for (const name of ['quote', 'queued']) {
    expect(await runsOf(api, name)).toMatchObject([{ status: 'cancelled', mayRetry: false }]);
  }
});

it('erases a user from what a function gave, and from queued runs of hooks', async () => {
  const zed = await app.member({ name: 'Zed Zebedee' });
  await start(api, 'greet', { who: zed.id });
  await zed.create('log', { line: 'his' });
  await untilPutOff(2);
  const { userId: heir } = await api.get('/auth/me/permissions');
  await api.ok('POST', '/auth/admin/erase-user', { user: zed.id, heir, force: true });
  await eventually(() => expect(tracesOf(app, [zed.id, zed.email, 'Zebedee'])).toEqual([]));
  const writers = hookJobs().map(({ payload }) => JSON.parse(payload).userId);
  expect(writers.sort()).toEqual(['(erased)', heir]);
  expect(await runsOf(api, 'greet')).toMatchObject([{ status: 'paused' }]);
});

it('keeps the run of a deleted record for as long as the trash keeps that', async () => {
  const { id } = await api.create('task', { title: 'queued' });
  await runsIn(api, 'queued', 'paused');
  await api.ok('DELETE', `/data/task/${id}`);
  app.sql(
    `update sys_flow_run set finished_at = '${new Date(Date.now() - 40 * 86_400_000).toISOString()}' where flow = 'queued'`,
  );
  await app.restart();
  await eventually(async () => expect(await runsOf(api, 'queued')).toHaveLength(1));
  await api.ok('POST', `/trash/task/${id}/restore`);
  await runsIn(api, 'queued', 'paused');
});

it('erases a record and a user from what another system has answered to a run', async () => {
  const answers = {};
  let held;
  const system = await otherSystem(({ url }, response) => {
    if (url === '/slow') held = response;
    else response.setHeader('content-type', 'application/json').end(JSON.stringify(answers[url]));
  });
  const own = await boot({ env: { OS_HTTP_ALLOW: system.host } });
  const [admin, zed] = [own.operator, await own.member({ name: 'Zed Zebedee' })];
  const asking = [['http', { url: `${system.url}/{record.path}`, outputVariable: 'got' }]];
  await admin.createPackage({
    id: 'com.test.asking',
    objects: [TASK],
    flows: [flow('ask', {}, [...asking, signal('go')]), flow('slow', {}, asking)],
  });
  const tasks = await admin.createMany('task', [{}, { id: '7' }, { id: 'customer-support-1' }]);
  Object.assign(answers, {
    '/copy': { hits: [{ externalId: tasks[0].id, note: 'to-be-erased' }] },
    '/text': `<a href="/task/${tasks[0].id}">to-be-erased</a>`,
    '/short': { object: 'task', records: [{ id: '7', note: 'to-be-erased' }] },
    '/alike': { object: 'parcel', id: '7', queue: 'customer-support-12', note: 'stays' },
    '/person': { name: 'Zed Zebedee' },
    '/capitals': { mail: zed.email.toUpperCase() },
  });
  for (const path of Object.keys(answers)) await start(admin, 'ask', { path: path.slice(1) });
  expect(tracesOf(own, ['to-be-erased'])).toHaveLength(3);
  const key = { 'idempotency-key': 'slow' };
  const slow = () =>
    admin.verdict('POST', '/automation/slow/trigger', { params: { path: 'slow' } }, key);
  const overtaken = slow();
  await eventually(() => expect(held).toBeDefined());

  for (const { id } of tasks) {
    await admin.ok('DELETE', `/data/task/${id}`);
    await admin.ok('DELETE', `/trash/task/${id}`);
  }
  // A write that was under way stores no answer afterwards, and a repeat still waits for its end.
  const repeat = slow();
  held.end();
  expect([await overtaken, await repeat]).toEqual(['200', '409 ALREADY_DONE']);
  const { userId: heir } = await admin.get('/auth/me/permissions');
  await admin.ok('POST', '/auth/admin/erase-user', { user: zed.id, heir, force: true });
  expect(tracesOf(own, ['to-be-erased', 'Zebedee', zed.email.toUpperCase()])).toEqual([]);
  expect((await runsOf(admin, 'ask')).map(({ status }) => status)).toEqual([
    ...['paused', 'paused', 'paused', 'cancelled', 'cancelled', 'cancelled'],
  ]);
});
