import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { pendingFor } from '../support/approvals.js';
import { setClock } from '../support/clock.js';
import { flow, LOG, log, loop, onTask, runsOf, TASK } from '../support/flows.js';
import { tracesOf } from '../support/traces.js';
import { onRun, parallel, runsIn, signal, start } from '../support/waits.js';

const ID = 'com.test.pausing';
const HOUR = 3_600_000;
const app = await bootShared();
const api = app.operator;
const all = { allowRead: true, allowCreate: true, allowEdit: true };
await api.createPackage({
  id: ID,
  objects: [TASK, LOG],
  permissions: [{ name: 'worker', objects: { task: all, log: all } }],
});
const save = (...parts) => api.save('flow', flow(...parts), `package=${ID}`);
const send = (name, runId, signalName, inputs = {}) =>
  onRun(api, name, runId, 'resume', { signalName, inputs });
const lines = (prefix) => api.values('log', 'line', { where: { line: { $startsWith: prefix } } });

it('lets branches wait at once, each with its own variables, and be answered in any order', async () => {
  const round = (name) => [signal(name, { outputVariable: 'got' }), log('both {item}{got.n}')];
  const branches = parallel({
    a: [loop(['a', 'b'], round('left'), 'l'), ['assignment', { assignments: { x: 1 } }]],
    b: [loop(['c'], round('right'), 'r'), ['assignment', { assignments: { x: 2, y: 3 } }]],
  });
  await save('both', {}, [branches, log('both {x}{y}')]);
  const { runId, status } = await start(api, 'both');
  expect([status, (await runsOf(api, 'both'))[0].waits.map((wait) => wait.signal)]).toEqual([
    'paused',
    ['left', 'right'],
  ]);
  expect((await send('both', runId, 'other')).status).toBe(409);
  await send('both', runId, 'left', { n: 1 });
  await send('both', runId, 'right', { n: 2 });
  expect((await send('both', runId, 'left', { n: 3 })).body.data.status).toBeUndefined();
  expect(await lines('both')).toEqual(['both a1', 'both c2', 'both b3', 'both 23']);
  expect(app.sql('select id from sys_flow_wait')).toEqual([]);
});

it('ends the waits of the other branches when one fails, and returns along a back edge', async () => {
  const { nodes, edges } = flow('', {}, [
    parallel({
      a: [signal('never')],
      b: [
        signal('try', { outputVariable: 'got' }),
        log('back {1 + got.n}', { task: '{got.task}' }),
      ],
    }),
    signal('again'),
  ]);
  edges[1].type = 'fault';
  edges.push({ source: 'n2', target: 'n1', type: 'back' });
  await api.save('flow', { name: 'back', nodes, edges });
  const { runId } = await start(api, 'back');
  const waits = async () => (await runsOf(api, 'back'))[0].waits.map((wait) => wait.signal);
  await send('back', runId, 'try', { task: 'nothing' });
  expect(await waits()).toEqual(['again']);
  await send('back', runId, 'again');
  expect(await waits()).toEqual(['never', 'try']);
  await onRun(api, 'back', runId, 'cancel');
  expect((await onRun(api, 'back', runId, 'retry')).status).toBe(409);
  expect(
    app.sql('select run_id from sys_flow_wait union select run_id from sys_flow_transcript'),
  ).toEqual([]);
});

it('has two approvals open at once, which are decided together, and which no resume decides', async () => {
  const approvers = [await app.member(), await app.member()];
  const [a, b] = approvers.map(({ id }) => [
    ['approval', { approvers: [{ type: 'user', value: id }] }],
  ]);
  const written = onTask('create', { condition: 'title == "twice"' });
  await save('twice', written, [
    parallel({ a, b }),
    log('twice {vars.a0.decision} {vars.b0.decision}'),
  ]);
  const { id } = await api.create('task', { title: 'twice' });
  const [{ id: runId }] = await runsIn(api, 'twice', 'paused');
  expect((await onRun(api, 'twice', runId, 'resume')).status).toBe(403);
  await Promise.all(
    approvers.map(async (approver) => {
      const request = await pendingFor(approver, id);
      await approver.ok('POST', `/approvals/requests/${request.id}/approve`, {});
    }),
  );
  await runsIn(api, 'twice', 'completed');
  expect(await lines('twice')).toEqual(['twice approve approve']);
});

it('stores no param or signal in plain that is bound for a secret field', async () => {
  await api.save('object', {
    name: 'safe',
    fields: { one: { type: 'secret' }, two: { type: 'secret', minLength: 10 } },
  });
  const fields = { one: '{key}', two: '{got.key}' };
  await save('lock', {}, [
    signal('a', { outputVariable: 'got' }),
    signal('b'),
    ['create_record', { objectName: 'safe', fields }],
  ]);
  const { runId } = await start(api, 'lock', { key: 'first-secret' });
  await send('lock', runId, 'a', { key: 'second-secret' });
  expect(tracesOf(app, ['first-secret', 'second-secret'])).toEqual([]);
  await send('lock', runId, 'b');
  expect(await api.query('safe')).toMatchObject([{ one: '••••••••', two: '••••••••' }]);
});

it('wakes at its time with the clock moved on, counts from stored values, and goes and returns with its record', async () => {
  const began = Date.now();
  setClock(began);
  const timed = flow('timed', onTask('create', { condition: 'title == "timed"' }), [
    ['get_record', { objectName: 'task', filter: { id: '{id}' }, outputVariable: 'task' }],
    ['assignment', { assignments: { before: '{now()}' } }],
    ['wait'],
    [
      'update_record',
      {
        objectName: 'task',
        filter: { id: '{id}' },
        fields: { points: '{task.points + 1}', note: '{before} {now()}' },
      },
    ],
    signal('paid'),
  ]);
  timed.nodes[3].waitEventConfig = { eventType: 'timer', timerDuration: 'PT2H' };
  await api.save('flow', timed);
  const member = await app.member({ sets: ['worker'] });
  const { id } = await member.create('task', { title: 'timed', points: 1 });
  const [{ id: runId, waits }] = await runsIn(api, 'timed', 'paused');
  expect(app.sql("select id from sys_job where kind = 'automation.run'")).toEqual([]);
  expect((await onRun(api, 'timed', runId, 'resume')).status).toBe(409);
  expect((await api.get(`/automation/_runs?recordId=${id}`)).runs).toMatchObject([
    { flow: 'timed' },
  ]);
  expect((await api.get('/automation/timed/runs?recordId=other')).runs).toEqual([]);

  await api.ok('DELETE', `/data/task/${id}`);
  expect(await runsOf(api, 'timed')).toMatchObject([{ status: 'cancelled' }]);
  setClock(began + HOUR);
  await api.ok('POST', `/trash/task/${id}/restore`);
  expect((await runsIn(api, 'timed', 'paused'))[0].waits[0].until).toBe(waits[0].until);

  await api.update('task', id, { points: 10 });
  setClock(began + 3 * HOUR);
  await expect.poll(async () => (await api.read('task', id)).points, { timeout: 20_000 }).toBe(11);
  const [before, after] = (await api.read('task', id)).note.split(' ').map(Date.parse);
  expect(Math.round((after - before) / HOUR)).toBe(3);
  expect((await onRun(member, 'timed', runId, 'resume')).status).toBe(403);
  expect((await send('timed', runId, 'paid')).status).toBe(200);
});

it('finishes under the version that it began with, through renames, conversions and removals', async () => {
  const options = (...values) => values.map((value) => ({ value }));
  const deal = (name, fields, more = {}) => ({
    name,
    sharingModel: 'public_read_write',
    fields,
    ...more,
  });
  const [text, number] = [{ type: 'text' }, { type: 'number' }];
  const onDeal = (objectName, condition) => ({
    objectName,
    triggerType: 'record-after-create',
    condition,
  });
  const release = (version, objects, flows, query = '') =>
    api.ok('POST', `/marketplace/install-local?force=true${query}`, {
      manifest: { id: 'com.test.deals', version, objects, flows },
    });
  const inner = flow(
    'inner',
    {},
    [signal('go'), ['assignment', { assignments: { said: '{it.name} {it.size + 1}' } }]],
    {
      variables: [
        { name: 'it', isInput: true },
        { name: 'said', isOutput: true },
      ],
    },
  );
  const outer = flow('outer', onDeal('deal', 'old > 1'), [
    ['create_record', { objectName: 'deal', fields: { name: 'first {old * 2} {firm.name}' } }],
    ['subflow', { flowName: 'inner', input: { it: '{record}' }, outputVariable: 'got' }],
    [
      'update_record',
      {
        objectName: 'deal',
        filter: { id: '{id}' },
        fields: { name: '{got.said}', old: 7, stage: 'won' },
      },
    ],
  ]);
  outer.edges[1].condition = 'old > 1';
  outer.edges[2].condition = 'stage == "open"';
  const stage = { type: 'select', options: options('open', 'won') };
  const firm = { type: 'lookup', reference: 'deal' };
  await release(
    '1.0.0',
    [deal('deal', { name: text, size: text, old: number, firm, stage })],
    [outer, inner],
  );
  const { id: firmId } = await api.create('deal', { name: 'Firm' });
  const { id } = await api.create('deal', {
    name: 'Big',
    size: '41',
    old: 2,
    firm: firmId,
    stage: 'open',
  });
  const [{ id: runId }] = await runsIn(api, 'outer', 'paused');

  const renamed = [
    { value: 'live', renamedFrom: 'open' },
    { value: 'closed', renamedFrom: 'won' },
  ];
  const fields = {
    title: { ...text, renamedFrom: 'name' },
    size: number,
    stage: { ...stage, options: renamed },
  };
  const second = [[deal('sale', fields, { renamedFrom: 'deal' })], [flow('outer', {}, [])]];
  const { plan } = await release('2.0.0', ...second, '&dryRun=true');
  expect(plan.runs).toEqual([{ flow: 'outer', waiting: 1, outcome: 'finish' }]);
  expect(plan.warnings.find(({ code }) => code === 'runs_lose').message).toContain('"sale.old"');
  await release('2.0.0', ...second);
  const { title, ...rest } = fields;
  await release(
    '3.0.0',
    [deal('sale', { ...rest, heading: { ...text, renamedFrom: 'title' } })],
    [],
  );
  expect((await api.get('/automation')).items).toContainEqual(
    expect.objectContaining({ name: 'outer', removed: true, paused: 1 }),
  );

  expect((await send('outer', runId, 'go')).body).toMatchObject({ success: true });
  expect(await api.read('sale', id)).toMatchObject({ heading: 'Big 42', stage: 'closed' });
  expect(await api.values('sale', 'heading')).toEqual(['Firm', 'Big 42', 'first 4 Firm']);
  await save('other', {}, []);
  expect(app.sql("select flow from sys_flow_version where flow = 'outer'")).toEqual([]);
});

it('is cancelled with its flow or its package, as the plan says, and comes back with an undo', async () => {
  const id = 'com.test.brief';
  const brief = flow('brief', {}, [log('brief 1'), signal('go'), log('brief 2')]);
  await api.createPackage({ id, dependencies: { [ID]: '*' }, flows: [brief] });
  const { runId } = await start(api, 'brief');
  for (const path of ['/meta/flow/brief', `/packages/${id}`]) {
    const plan = await api.plan('DELETE', path);
    expect([plan.runs, plan.warnings.map(({ code }) => code)]).toEqual([
      [{ flow: 'brief', waiting: 1, outcome: 'cancel' }],
      ['runs_cancelled'],
    ]);
    await api.ok('DELETE', path);
    expect((await send('brief', runId, 'go')).status).toBe(409);
    expect((await onRun(api, 'brief', runId, 'retry')).code).toBe('FLOW_DISABLED');
    const undone = await api.revert(id, (await api.commits(id))[0].id);
    expect(undone.plan.runs).toEqual([{ flow: 'brief', waiting: 1, outcome: 'resume' }]);
    await runsIn(api, 'brief', 'paused');
  }
  await send('brief', runId, 'go');
  expect(await lines('brief')).toEqual(['brief 1', 'brief 2']);
});
