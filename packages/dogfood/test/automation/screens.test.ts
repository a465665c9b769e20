import { ObjectStackClient } from '@objectstack/client';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { flow, LOG, log, loop, onTask, output, TASK } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';
import { tracesOf } from '../support/traces.js';
import { onRun, runsIn, start } from '../support/waits.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
const all = { allowRead: true, allowCreate: true, allowEdit: true };
await app.operator.createPackage({
  id: 'com.test.screens',
  objects: [TASK, LOG],
  permissions: [{ name: 'worker', objects: { task: all, log: all } }],
});
const { a, b } = await twoTenants(app, ['worker']);
const save = (...parts) => app.operator.save('flow', flow(...parts));
const automationOf = ({ token }) =>
  new ObjectStackClient({ baseUrl: app.url, token, logger: pino({ level: 'silent' }) }).automation;
const faultsOf = ({ details }) => details.fields.map(({ field, code }) => `${field} ${code}`);

it("carries ObjectStack's client through screens and a restart, for the run's own user only", async () => {
  const fields = [
    { name: 'size', type: 'number', required: true, min: 1 },
    { name: 'urgent', type: 'boolean', defaultValue: false },
    { name: 'why', required: true, visibleWhen: 'urgent && size > least' },
    { name: 'task', type: 'lookup', reference: 'task' },
    { name: 'tone', type: 'select', options: '{tones}' },
  ];
  const variables = [
    { name: 'least', isInput: true },
    { name: 'tones', defaultValue: ['warm', { value: 2, label: 'Two' }] },
    { name: 'size', isOutput: true },
  ];
  await save(
    'order',
    {},
    [
      log('begun'),
      ['screen', { title: 'Only shown' }],
      ['screen', { title: 'Above {least}', fields }],
      ['screen', { fields: [{ name: 'key', type: 'secret', minLength: 8 }] }],
      ['screen', { title: 'Sure?', waitForInput: true }],
      log('{size} {urgent} [{why}] {tone} {size(key)}'),
    ],
    { type: 'screen', label: 'Order', variables },
  );
  const first = await automationOf(a.member).execute('order', { params: { least: 2 } });
  const { runId } = first;
  expect(first).toMatchObject({
    success: true,
    status: 'paused',
    screen: { nodeId: 'n3', title: 'Above 2' },
  });
  expect(first.screen.fields[4].options).toEqual([{ value: 'warm' }, { value: '2', label: 'Two' }]);
  await app.restart();

  const mine = automationOf(a.member);
  expect(await mine.getScreen('order', runId)).toEqual({ runId, screen: first.screen });
  expect(await a.member.get('/automation/_screens')).toMatchObject({
    flows: [{ name: 'order', label: 'Order' }],
    waiting: [{ flow: 'order', runId, title: 'Above 2' }],
  });
  const path = `/automation/order/runs/${runId}`;
  for (const [other, verdict] of [
    [a.admin, '403 PERMISSION_DENIED'],
    [b.admin, '404 RESOURCE_NOT_FOUND'],
  ]) {
    expect(await other.verdict('GET', `${path}/screen`)).toBe(verdict);
    expect(await other.verdict('POST', `${path}/resume`, { inputs: { size: 1 } })).toBe(verdict);
    expect((await other.get('/automation/_screens')).waiting).toEqual([]);
  }

  const hiddenBy = async (inputs) =>
    (await a.member.ok('POST', `${path}/screen/states`, { inputs })).hidden;
  expect([
    await hiddenBy({ urgent: true, size: 2 }),
    await hiddenBy({ urgent: true, size: 3 }),
  ]).toEqual([['why'], []]);
  const send = (inputs, more = {}) =>
    onRun(a.member, 'order', runId, 'resume', { inputs, ...more });
  const foreign = await b.member.create('task', {});
  expect(
    faultsOf(await send({ size: 3, urgent: true, task: foreign.id, tone: 'cold', least: 9 })),
  ).toEqual([
    ...['least unknown_field', 'why required', 'task reference_not_found', 'tone invalid_option'],
  ]);
  await expect(mine.resume('order', runId, { inputs: {} })).rejects.toMatchObject({
    httpStatus: 400,
  });

  const inputs = { size: 3, why: 'hidden', tone: 2 };
  const twice = await Promise.all([send(inputs), send(inputs)]);
  expect(twice.filter(({ status }) => status === 200)).toHaveLength(1);
  expect((await send(inputs)).code).toBe('INVALID_SCREEN_INPUT');
  expect((await send({}, { screenId: first.screen.id })).code).toBe('RESOURCE_CONFLICT');
  expect(faultsOf(await send({ key: 'short' }))).toEqual(['key min_length']);
  const last = await mine.resume('order', runId, { inputs: { key: 'open-sesame' } });
  expect([last.screen.title, tracesOf(app, ['open-sesame'])]).toEqual(['Sure?', []]);

  const admin = automationOf(a.admin);
  expect(await admin.runs.get('order', runId)).toMatchObject({
    status: 'paused',
    waits: [{ nodeId: 'n5', userId: a.member.id }],
  });
  expect(await mine.resume('order', runId)).toEqual({ success: true, output: { size: 3 }, runId });
  expect((await send({})).code).toBe('RESOURCE_CONFLICT');
  expect(await a.member.values('log', 'line')).toEqual(['begun', '3 false [] 2 11']);
  expect((await admin.listRuns('order', { status: 'completed' })).runs).toMatchObject([
    { id: runId },
  ]);
  expect((await admin.get('order')).label).toBe('Order');
  expect((await admin.getRuntimeStatus()).flows).toEqual([
    { name: 'order', enabled: true, bound: false },
  ]);
  expect((await mine.trigger('order', {})).status).toBe('paused');
});

it("shows an object's form in a subflow in a loop, under the names of the day", async () => {
  const form = { objectName: 'task', defaults: { note: 'For {who}' }, idVariable: 'made' };
  await save('one', {}, [['screen', form]], {
    variables: [{ name: 'who', isInput: true }, ...output('made').variables],
  });
  const each = [
    ['subflow', { flowName: 'one', input: { who: '{item}' }, outputVariable: 'got' }],
    log('{item}', { task: '{got.made}' }),
  ];
  await save('many', {}, [loop(['Ann', 'Bo'], each)]);
  const { runId, screen } = await start(b.member, 'many');
  expect(screen).toMatchObject({
    kind: 'object-form',
    mode: 'create',
    defaults: { note: 'For Ann' },
  });
  const { note, ...fields } = TASK.fields;
  await app.operator.save('object', {
    ...TASK,
    fields: { ...fields, remark: { ...note, renamedFrom: 'note' } },
  });
  const shown = await b.member.get(`/automation/many/runs/${runId}/screen`);
  expect(shown.screen.defaults).toEqual({ remark: 'For Ann' });

  const send = (made) => onRun(b.member, 'many', runId, 'resume', { inputs: { made } });
  expect(faultsOf(await send('nothing'))).toEqual(['made reference_not_found']);
  const { id } = await b.member.create('task', {});
  expect((await send(id)).body.data.screen.defaults).toEqual({ remark: 'For Bo' });
  expect((await onRun(a.member, 'many', runId, 'cancel')).status).toBe(404);
  expect((await onRun(b.member, 'many', runId, 'cancel')).body.data.status).toBe('cancelled');
  expect(await b.member.query('log')).toMatchObject([{ line: 'Ann', task: id }]);
});

it('takes no repeated answer for the next screen, unless it says that it is none', async () => {
  await save('each', {}, [
    loop([1, 2, 3, 4, 5, 6], [['screen', { title: '{item}', fields: [{ name: 'say' }] }]]),
  ]);
  const client = automationOf(a.member);
  const { runId } = await client.execute('each');
  const [path, inputs] = [`/automation/each/runs/${runId}/resume`, { say: 'yes' }];
  const { screen } = await client.resume('each', runId, { inputs });
  await expect(client.resume('each', runId, { inputs })).rejects.toMatchObject({ httpStatus: 409 });
  const answers = [
    await a.member.ok('POST', path, { inputs, screenId: screen.id }),
    await a.member.ok('POST', path, { inputs }, { 'idempotency-key': 'third' }),
    await client.resume('each', runId, { inputs: { say: 'no' } }),
  ];
  expect(answers.map((each) => each.screen.title)).toEqual(['3', '4', '5']);

  const again = () => a.member.verdict('POST', path, { inputs: { say: 'no' } });
  await a.admin.send('GET', `/automation/each/runs/${runId}/screen`);
  expect(await again()).toBe('409 RESOURCE_CONFLICT');
  await client.getScreen('each', runId);
  expect([await again(), await again()]).toEqual(['200', '409 RESOURCE_CONFLICT']);
});

it('starts for a record that the caller can read, and keeps the form of that record to it', async () => {
  const form = { objectName: 'task', mode: 'edit', recordId: '{recordId}', idVariable: 'edited' };
  await save('edit', {}, [['screen', form]], output('edited'));
  const [task, other] = await a.member.createMany('task', [{}, {}]);
  const about = { objectName: 'task', recordId: task.id };
  expect((await b.member.send('POST', '/automation/edit/trigger', about)).status).toBe(404);
  const { runId } = await a.member.ok('POST', '/automation/edit/trigger', about);
  expect((await a.admin.get(`/automation/_runs?recordId=${task.id}`)).runs).toMatchObject([
    { id: runId },
  ]);
  expect((await b.admin.get(`/automation/_runs?recordId=${task.id}`)).runs).toEqual([]);
  const { body } = await onRun(a.member, 'edit', runId, 'resume', { inputs: { edited: other.id } });
  expect(body.data.output).toEqual({ edited: task.id });
});

it("lets ObjectStack's client write flows, and shows a tenant's admin only their outline", async () => {
  const [author, admin] = [automationOf(app.operator), automationOf(a.admin)];
  const call = ['http', { url: 'https://example.com/unlisted', body: { name: 'unlisted' } }];
  const { name, ...definition } = flow('written', {}, [
    ['wait', { timerDuration: 'P1D' }],
    loop([1], [call]),
  ]);
  expect(await author.create(name, definition)).toMatchObject({ name, ...definition });
  await expect(author.create(name, definition)).rejects.toMatchObject({ httpStatus: 409 });
  await expect(author.update('other', definition)).rejects.toMatchObject({ httpStatus: 404 });
  expect(await author.update(name, { ...definition, label: 'New' })).toEqual(
    await author.get(name),
  );
  const outline = await admin.get(name);
  expect([outline.label, outline.nodes[2].config.body.nodes]).toEqual([
    'New',
    [{ id: 'in1', type: 'http', config: {} }],
  ]);

  await admin.execute(name);
  expect(await author.toggle(name, false)).toMatchObject({ name, enabled: false });
  await runsIn(a.admin, name, 'cancelled');
  expect(await author.toggle(name, true)).toMatchObject({ name, enabled: true });
  await runsIn(a.admin, name, 'paused');
  await expect(admin.delete(name)).rejects.toMatchObject({ httpStatus: 403 });
  expect(await author.delete(name)).toMatchObject({ name, deleted: true });
  expect((await author.listActions()).actions.map(({ type }) => type)).toContain('screen');
});

it('tells the writer of a record of its screen, and gives up on a screen after a month', async () => {
  await save('ask', onTask('create'), [['screen', { fields: [{ name: 'more' }] }]]);
  await a.member.create('task', {});
  const [{ id }] = await runsIn(a.admin, 'ask', 'paused');
  expect((await a.member.get('/notifications')).notifications).toMatchObject([
    { actionUrl: `/tasks?flow=ask&run=${id}` },
  ]);
  expect((await onRun(a.member, 'ask', id, 'cancel')).status).toBe(403);
  setClock(Date.now() + 31 * 86_400_000);
  const [run] = await runsIn(await app.signIn(a.admin.email), 'ask', 'cancelled');
  expect(run).toMatchObject({ error: expect.stringContaining('30 days'), mayRetry: false });
});
