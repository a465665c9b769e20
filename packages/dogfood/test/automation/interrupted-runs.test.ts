import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { eventually, flow, LOG, log, onTask, otherSystem, runsOf, TASK } from '../support/flows.js';
import { tracesOf } from '../support/traces.js';
import { onRun, parallel, runsIn, signal } from '../support/waits.js';

const ID = 'com.test.interrupted';
const app = await bootShared();
const api = app.operator;
const all = { allowRead: true, allowCreate: true, allowEdit: true };
await api.createPackage({
  id: ID,
  objects: [TASK, LOG],
  permissions: [{ name: 'worker', objects: { task: all, log: all } }],
});
const member = await app.member({ sets: ['worker'] });
const save = (...parts) => api.save('flow', flow(...parts));
const titled = (title) => onTask('create', { condition: `title == "${title}"` });
const send = (name, runId, signalName, inputs = {}) =>
  onRun(api, name, runId, 'resume', { signalName, inputs });
const lines = (prefix) => api.values('log', 'line', { where: { line: { $startsWith: prefix } } });

it('takes an answer while another branch makes a call, and repeats no call for a user who was shut out', async () => {
  const held = [];
  const system = await otherSystem(({ url }, response) =>
    url === '/slow' ? held.push(response) : response.writeHead(400).end(),
  );
  await app.restart({ env: { OS_HTTP_ALLOW: system.host } });
  const call = (path) => ['http', { url: system.url + path }];
  const branches = parallel({ a: [signal('a'), call('/slow')], b: [signal('b'), log('busy b')] });
  await save('busy', titled('busy'), [branches, log('busy end')]);
  await member.create('task', { title: 'busy' });
  const [{ id }] = await runsIn(api, 'busy', 'paused');
  const first = send('busy', id, 'a');
  await eventually(() => expect(held).toHaveLength(1));
  expect((await send('busy', id, undefined)).code).toBe('RESUME_IN_PROGRESS');
  expect([(await send('busy', id, 'b')).status, (await send('busy', id, 'b')).status]).toEqual([
    200, 409,
  ]);
  await api.ok('POST', '/auth/admin/deactivate-user', { user: member.id });
  held.pop().end();
  expect((await first).body.error.message).toContain('deactivated');
  await api.ok('POST', '/auth/admin/reactivate-user', { user: member.id });
  const retries = await Promise.all([1, 2].map(() => onRun(api, 'busy', id, 'retry')));
  expect(retries.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect([await lines('busy'), system.requests.length]).toEqual([['busy b', 'busy end'], 1]);

  // The run has chosen a way that the mended flow lacks, so it stays with its own.
  const forked = (id) => ({
    name: 'forked',
    nodes: [
      { id: 'start', type: 'start' },
      { id, type: 'http', config: call('/wrong')[1] },
    ],
    edges: [{ source: 'start', target: id, condition: '1 < 2' }],
  });
  await api.save('flow', forked('old'));
  const { runId } = (await api.send('POST', '/automation/forked/trigger', {})).details;
  await api.save('flow', forked('new'));
  expect((await onRun(api, 'forked', runId, 'retry')).body.error.message).toContain('At "old"');
});

it("tells a user of the screen that another's signal leads to, and keeps the run to its record", async () => {
  const user = await app.signIn(member.email);
  const variables = ['recordId', 'paid'].map((name) => ({ name, isInput: true }));
  const screen = ['screen', { title: '{recordId} {paid}', waitForInput: true }];
  await save('paying', {}, [signal('paid'), screen], { variables });
  const { id } = await user.create('task', {});
  const about = { objectName: 'task', recordId: id };
  const { runId } = await user.ok('POST', '/automation/paying/trigger', about);
  await send('paying', runId, 'paid', { recordId: 'other', paid: 5 });
  expect((await user.get('/notifications')).notifications).toMatchObject([{ type: 'flow_screen' }]);
  expect((await user.get('/automation/_screens')).waiting).toMatchObject([{ title: `${id} 5` }]);
});

it('shows no field that has been hidden since the run read it', async () => {
  const user = await app.signIn(member.email);
  const { id } = await user.create('task', { title: 'plain', note: 'hidden' });
  await save('showing', {}, [
    ['get_record', { objectName: 'task', filter: { id }, outputVariable: 'got' }],
    ['screen', { waitForInput: true }],
    ['screen', { title: '{got.title} [{got.note}]', waitForInput: true }],
  ]);
  const { runId } = await user.ok('POST', '/automation/showing/trigger', {});
  const worker = await api.item('permission', 'worker');
  await api.save('permission', { ...worker, fields: { 'task.note': { readable: false } } });
  expect((await onRun(user, 'showing', runId, 'resume')).body.data.screen.title).toBe('plain []');
});

it('comes back only when both its record and its package have, and not with a namesake', async () => {
  const id = 'com.test.both';
  const both = flow('both', titled('both'), [signal('go'), log('both')]);
  await api.createPackage({ id, dependencies: { [ID]: '*' }, flows: [both] });
  await api.create('task', { id: 'same', title: 'both' });
  const [{ id: runId }] = await runsIn(api, 'both', 'paused');
  const after = async (...requests) => {
    for (const [method, path, body] of requests) await api.ok(method, path, body);
    return (await runsOf(api, 'both'))[0];
  };
  const [off, on] = ['disable', 'enable'].map((verb) => ['PATCH', `/packages/${id}/${verb}`]);
  const remove = (object) => ['DELETE', `/data/${object}/same`];
  const restore = (object) => ['POST', `/trash/${object}/same/restore`];
  const stopped = { status: 'cancelled', mayRetry: true };
  expect(await after(remove('task'), off, restore('task'))).toMatchObject(stopped);
  expect(await after(remove('task'), on)).toMatchObject(stopped);
  const namesake = [['POST', '/data/log', { id: 'same' }], remove('log'), restore('log')];
  expect(await after(...namesake, remove('log'), ['DELETE', '/trash/log/same'])).toMatchObject(
    stopped,
  );
  await after(restore('task'));
  await runsIn(api, 'both', 'paused');
  await after(off, on);
  await runsIn(api, 'both', 'paused');
  await send('both', runId, 'go');
  expect(await lines('both')).toEqual(['both']);
});

it('loses what is purged, and keeps a converted value', async () => {
  const card = (fields) => ({ name: 'card', sharingModel: 'public_read_write', fields });
  const stage = (option) => ({ type: 'select', options: [option] });
  const first = card({ pin: { type: 'text' }, stage: stage({ value: 'open' }) });
  await api.save('object', first);
  const read = ['get_record', { objectName: 'card', outputVariable: 'got' }];
  await save('carded', { objectName: 'card', triggerType: 'record-after-create' }, [
    read,
    signal('go'),
    log('carded {stage} {got.stage}'),
  ]);
  await api.create('card', { pin: 'to-be-purged', stage: 'open' });
  const [{ id }] = await runsIn(api, 'carded', 'paused');
  const renamed = stage({ value: 'live', renamedFrom: 'open' });
  await api.save('object', card({ stage: renamed }), 'force=true');
  const ids = (await api.get('/meta/_retired')).items.map((item) => item.id);
  await api.ok('POST', '/meta/_retired/purge?force=true', { ids });
  expect(tracesOf(app, ['to-be-purged'])).toEqual([]);
  await send('carded', id, 'go');
  expect(await lines('carded')).toEqual(['carded live live']);
});

it('ends with an erased record that it has only read, or whose deletion began it', async () => {
  await api.create('task', { id: 'erased', note: 'to-be-erased' });
  await api.create('log', { id: 'erased' });
  for (const objectName of ['task', 'log']) {
    const read = { objectName, filter: { id: 'erased' }, multi: true, outputVariable: 'got' };
    await save(`reads_${objectName}`, {}, [['get_record', read], signal('go')]);
    await api.ok('POST', `/automation/reads_${objectName}/trigger`, {});
  }
  await save('mourning', onTask('delete'), [signal('go')]);
  await api.ok('DELETE', '/data/task/erased');
  await runsIn(api, 'mourning', 'paused');
  await api.ok('DELETE', '/trash/task/erased');
  expect(tracesOf(app, ['to-be-erased'])).toEqual([]);
  const ended = { status: 'cancelled', mayRetry: false, error: expect.stringContaining('erased') };
  expect(
    await Promise.all(['reads_task', 'mourning', 'reads_log'].map((name) => runsOf(api, name))),
  ).toMatchObject([[ended], [ended], [{ status: 'paused' }]]);
});

it('waits until a moment, quotes no value, and waits anew for a signal that came too late', async () => {
  await save('late', titled('late'), [
    ['wait', { until: '{note}' }],
    signal('go', { timeoutMs: 60_000 }),
  ]);
  await api.create('task', { title: 'late', note: 'private' });
  expect(JSON.stringify(await runsIn(api, 'late', 'failed'))).not.toContain('private');
  const until = new Date(Date.now() + 60_000).toISOString();
  await api.create('task', { title: 'late', note: until });
  const [{ id, waits }] = await runsIn(api, 'late', 'paused');
  expect(waits).toMatchObject([{ until }]);
  // A queued run wakes the worker.
  const pass = (minutes) => {
    setClock(Date.now() + minutes * 60_000);
    return save('nudge', titled('nudge'), []).then(() => api.create('task', { title: 'nudge' }));
  };
  await pass(2);
  await eventually(async () => expect((await runsOf(api, 'late'))[0].waits[0].signal).toBe('go'));
  await pass(2);
  expect((await runsIn(api, 'late', 'failed'))[0].error).toContain('did not come in time');
  expect((await onRun(api, 'late', id, 'retry')).body.data.status).toBe('paused');
  expect((await send('late', id, 'go')).body.data.status).toBeUndefined();
});
