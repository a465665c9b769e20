import { describe, expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { flow, LOG, log, output, runsOf, TASK, trigger } from '../support/flows.js';

const app = await bootShared();
const api = app.operator;
await api.createPackage({ id: 'com.test.flows', objects: [TASK, LOG] });

let flows = 0;
async function run(nodes, more = {}, params = {}) {
  const name = `flow${++flows}`;
  await api.save('flow', flow(name, {}, nodes, more));
  const { body, code } = await trigger(api, name, params);
  return { name, code, output: body.data?.output, message: body.error?.message };
}
const lines = (prefix) =>
  api.values('log', 'line', {
    where: { line: { $startsWith: prefix } },
    orderBy: [{ field: 'line' }],
  });

it('fills templates, keeps the type of a lone one, and lets a caller set inputs only', async () => {
  const variables = [
    { name: 'n', isInput: true },
    { name: 'rate', defaultValue: 2 },
    { name: 'result', isOutput: true },
  ];
  const result = {
    twice: '{n * rate}',
    text: '{vars.n} for {current_user.email}',
    json: '{"a":1}',
  };
  const { output } = await run(
    [['assignment', { assignments: { result } }]],
    { variables },
    { n: 21, rate: 1000 },
  );
  expect(output.result).toEqual({
    twice: 42,
    text: '21 for operator@example.com',
    json: '{"a":1}',
  });
});

it('takes the first branch of a decision that holds, or the default, and runs a meeting point once', async () => {
  const set = (id, size) => ({ id, type: 'assignment', config: { assignments: { size } } });
  await api.save('flow', {
    name: 'sized',
    variables: [
      { name: 'n', isInput: true },
      { name: 'size', isOutput: true },
    ],
    nodes: [
      { id: 'start', type: 'start' },
      { id: 'which', type: 'decision' },
      ...[set('large', 'L'), set('medium', 'M'), set('small', 'S'), set('mark', '{size}!')],
    ],
    edges: [
      { source: 'start', target: 'mark' },
      { source: 'start', target: 'which' },
      { source: 'which', target: 'small', isDefault: true },
      { source: 'which', target: 'large', condition: 'n > 100' },
      { source: 'which', target: 'medium', condition: 'n > 10' },
      ...['large', 'medium', 'small'].map((source) => ({ source, target: 'mark' })),
    ],
  });
  const sizes = [];
  for (const n of [500, 50, 5]) sizes.push((await trigger(api, 'sized', { n })).body.data.output);
  expect(sizes).toEqual([{ size: 'L!' }, { size: 'M!' }, { size: 'S!' }]);
});

it('gets, loops, calls a subflow, updates and deletes, and logs each step', async () => {
  await api.createMany(
    'task',
    [1, 2, 3].map((points) => ({ title: 'walk', points })),
  );
  const variables = [
    { name: 'n', isInput: true },
    { name: 'square', isOutput: true },
  ];
  await api.save(
    'flow',
    flow('square', {}, [['assignment', { assignments: { square: '{n * n}' } }]], { variables }),
  );
  const body = {
    nodes: [
      {
        id: 'call',
        type: 'subflow',
        config: { flowName: 'square', input: { n: '{each.points}' }, outputVariable: 'got' },
      },
      { id: 'write', type: 'create_record', config: log('walk {got.square}')[1] },
    ],
    edges: [{ source: 'call', target: 'write' }],
  };
  const walks = { objectName: 'task', filter: { title: 'walk' }, multi: true };
  const { name, output: result } = await run(
    [
      ['get_record', { ...walks, outputVariable: 'tasks' }],
      ['loop', { collection: '{tasks}', iteratorVariable: 'each', body }],
      ['delete_record', { objectName: 'task', filter: { title: 'walk', points: 2 } }],
      ['update_record', { ...walks, fields: { note: 'seen' }, outputVariable: 'count' }],
    ],
    output('count'),
  );
  expect(result).toEqual({ count: 2 });
  expect(await lines('walk')).toEqual(['walk 1', 'walk 4', 'walk 9']);
  expect(await api.values('task', 'note', { where: walks.filter })).toEqual(['seen', 'seen']);
  const [{ status, steps }] = await runsOf(api, name);
  const turn = ['call', 'n0', 'n1', 'write'];
  expect([status, steps.map(({ nodeId }) => nodeId)]).toEqual([
    'completed',
    ['n0', 'n1', 'n2', ...turn, ...turn, ...turn, 'n3', 'n4'],
  ]);
});

it('fits what it works out to the field that takes it', async () => {
  const types = { price: 'currency', day: 'date', text: 'text' };
  const fields = Object.entries(types).map(([name, type]) => [name, { type }]);
  await api.save('object', { name: 'fitted', fields: Object.fromEntries(fields) });
  const values = { price: '{n / 3}', day: '{timestamp("2024-03-10T23:30:00Z")}', text: '{n}' };
  const more = { variables: [{ name: 'n', defaultValue: 10 }] };
  await run([['create_record', { objectName: 'fitted', fields: values }]], more);
  expect(await api.query('fitted')).toMatchObject([{ price: 3.33, day: '2024-03-10', text: '10' }]);
});

it('undoes the writes of a run that fails, and names the node', async () => {
  const { name, code, message } = await run([
    log('undone'),
    ['create_record', { objectName: 'task', fields: { points: 'many' } }],
  ]);
  expect([code, message]).toEqual(['FLOW_FAILED', expect.stringMatching(/At "n2".*points/)]);
  expect(await lines('undone')).toEqual([]);
  const [{ status, steps }] = await runsOf(api, name);
  expect([status, steps.map((step) => step.status)]).toEqual([
    'failed',
    ['success', 'undone', 'failure'],
  ]);
});

it('follows a fault edge with the error in hand', async () => {
  const failing = ['create_record', { objectName: 'task', fields: { points: 'many' } }];
  const edges = [
    { source: 'n0', target: 'n1' },
    { source: 'n1', target: 'n2', type: 'fault' },
  ];
  expect((await run([failing, log('caught {error.nodeId}')], { edges })).code).toBeUndefined();
  expect(await lines('caught')).toEqual(['caught n1']);
});

it('reads a value in a filter as a value, and changes many records only when told to', async () => {
  await api.createMany('task', [{ title: 'twin' }, { title: 'twin' }]);
  const remove = [['delete_record', { objectName: 'task', filter: { title: '{title}' } }]];
  const more = { variables: [{ name: 'title', isInput: true }] };
  expect((await run(remove, more, { title: { $ne: null } })).code).toBe('FLOW_FAILED');
  expect((await run(remove, more, { title: 'twin' })).message).toContain('Set "multi"');
  expect(await api.query('task', { where: { title: 'twin' } })).toHaveLength(2);
});

describe('a run without end', () => {
  it('stops at the cap on steps', async () => {
    const edges = [
      { source: 'n0', target: 'n1' },
      { source: 'n1', target: 'n1' },
    ];
    const { name, message } = await run([['decision', {}]], { edges });
    expect(message).toContain('at most 10000 steps');
    expect((await runsOf(api, name))[0].steps).toHaveLength(200);
  });

  it('stops at the cap on depth', async () => {
    await api.save('flow', flow('again', {}, [['subflow', { flowName: 'again' }]]));
    expect((await trigger(api, 'again')).body.error.message).toContain('at most 8 deep');
  });

  it('stops when a value doubles', async () => {
    const edges = [
      { source: 'n0', target: 'n1' },
      { source: 'n1', target: 'n1' },
    ];
    const { message } = await run([['assignment', { assignments: { s: '{s}{s}x' } }]], { edges });
    expect(message).toContain('grew past 10 MB');
  });
});

it('fills in a filter that is written as lists, and counts a list as protocol 17 spells it', async () => {
  await api.createMany('log', [{ line: 'listed' }, { line: 'listed' }]);
  const filter = { $or: [['line', '=', '{record.line}']] };
  const nodes = [
    ['get_record', { objectName: 'log', filter, limit: 10, outputVariable: 'rows' }],
    ['assignment', { assignments: { count: '{rows.length}' } }],
  ];
  expect((await run(nodes, output('count'), { line: 'listed' })).output).toEqual({ count: 2 });
});

it('cuts a list short only when it is given a limit', async () => {
  await api.save('object', { name: 'grain', fields: { size: { type: 'number' } } });
  await api.createMany('grain', Array(1000).fill({}));
  const get = (more) => run([['get_record', { objectName: 'grain', multi: true, ...more }]]);
  expect((await get({})).code).toBeUndefined();
  await api.create('grain', {});
  expect((await get({})).message).toContain('More than 1000 records match');
  expect((await get({ limit: 1000 })).code).toBeUndefined();
});

describe('publishing', () => {
  const timeRelative = { object: 'task', dateField: 'created_at', offsetDays: [1] };
  const cron = { type: 'cron', expression: { dialect: 'cron', source: '0 3 1 1 *' } };
  const onLog = { objectName: 'log', triggerType: 'record-after-delete' };
  it.each([
    ['a trigger relative to a date', { timeRelative, schedule: cron }, [], []],
    ['an interval', { schedule: { type: 'interval', intervalMs: 60_000 } }, [], []],
    ['a compiled cron pattern', { schedule: cron }, [], []],
    ['no trigger', {}, [], ['no_trigger']],
    ['a long timeout', onLog, [['http', { url: '', timeoutMs: 30_000 }]], ['capped']],
    ['a read through a lookup', onLog, [log('{record.task.title} {task.size()}')], []],
  ])(
    'takes a flow of protocol 17 with %s, and says what it will not do',
    async (_, start, nodes, codes) => {
      const plan = await api.plan(
        'PUT',
        '/meta/flow/old',
        flow('old', start, nodes, { type: 'schedule' }),
      );
      expect([plan.problems, plan.warnings.map(({ code }) => code)]).toEqual([[], codes]);
    },
  );

  it('refuses every fault of a flow in one answer', async () => {
    const faulty = flow('faulty', { schedule: 'every day' }, [
      ['create_record', { objectName: 'missing', fields: {} }],
      ['create_record', { objectName: 'task', fields: { titel: '{1 +}', note: '{n +}' } }],
      ['subflow', { flowName: 'nowhere' }],
      ['http', {}],
    ]);
    faulty.edges.push({ source: 'n1', target: 'n9' });
    const { status, details } = await api.send('PUT', '/meta/flow/faulty', faulty);
    expect([status, details.issues.map(({ path }) => path).sort()]).toEqual([
      422,
      [
        'edges.4.target',
        'nodes.0.config.schedule',
        'nodes.1.config.objectName',
        'nodes.2.config.fields.note',
        'nodes.2.config.fields.titel',
        'nodes.3.config.flowName',
        'nodes.4.config.url',
      ],
    ]);
  });

  it.each([
    ['has a node that this runtime lacks', [['connector_action', {}]], {}],
    ['is obsolete, whatever its faults', [['http', {}]], { status: 'obsolete' }],
  ])('keeps a flow that %s, warns, and does not run it', async (_, nodes, more) => {
    const { plan } = await api.save('flow', flow('idle', {}, nodes, more));
    expect(plan.warnings.map(({ code }) => code)).toContain('not_armed');
    expect((await trigger(api, 'idle')).code).toBe('FLOW_DISABLED');
    const { flows: names, items } = await api.get('/automation');
    expect([names.includes('idle'), items.find(({ name }) => name === 'idle').armed]).toEqual([
      true,
      false,
    ]);
  });

  it('answers 404 for a flow that does not exist', async () => {
    expect((await trigger(api, 'unheard_of')).status).toBe(404);
    expect(await api.verdict('GET', '/automation/unheard_of/runs')).toBe('404 RESOURCE_NOT_FOUND');
  });
});
