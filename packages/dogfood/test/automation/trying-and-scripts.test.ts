import { z } from 'zod';
import { beforeEach, expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import {
  endedRuns,
  eventually,
  flow,
  log,
  LOG,
  onTask,
  otherSystem,
  output,
  runsOf,
  TASK,
  trigger,
} from '../support/flows.js';
import { setClock } from '../support/clock.js';

const calls = [];
const functions = {
  double: {
    input: z.object({ n: z.number() }),
    handler: ({ input, user, key }) => (calls.push(key), { n: input.n * 2, by: user?.email }),
  },
  /** It fails until it has been called `input.times` times. */
  async flaky({ input, records, key }) {
    await Promise.all(['a', 'b'].map((line) => records.create('log', { line })));
    if (calls.push(key) < input.times) throw new Error('Not yet.');
  },
  async count({ input: { id }, records, key }) {
    calls.push(key);
    const { points } = await records.get('task', id);
    await records.update({ object: 'task', id }, { points: points + 1 });
  },
  secrets: ({ records }) => records.find('vault'),
  stuck: { timeoutMs: 20, handler: () => new Promise(() => undefined) },
};
const VAULT = { name: 'vault', fields: { code: { type: 'text' } } };
const app = await bootShared({ config: { functions } });
const api = app.operator;
await api.createPackage({ id: 'com.test.tries', objects: [TASK, LOG, VAULT] });

beforeEach(async () => {
  calls.length = 0;
  for (const { id } of await api.query('log')) await api.ok('DELETE', `/data/log/${id}`);
});

/** Nodes that follow one another, named after a prefix. */
function region(prefix, nodes) {
  const ids = nodes.map((_, at) => `${prefix}${at + 1}`);
  return {
    nodes: nodes.map(([type, config], at) => ({ id: ids[at], type, config })),
    edges: ids.slice(1).map((target, at) => ({ source: ids[at], target })),
  };
}
const tries = (prefix, tried, caught, more = {}) => [
  'try_catch',
  { try: region(`${prefix}t`, tried), catch: caught && region(`${prefix}c`, caught), ...more },
];
const script = (name, inputs, outputVariable) => [
  'script',
  { function: name, inputs, outputVariable },
];
const FAILS = ['create_record', { objectName: 'task', fields: { points: 'many' } }];
const PAUSE = ['wait', { timerDuration: 'PT1H' }];
const lines = (who = api) => who.values('log', 'line');
async function run(nodes, more, who = api) {
  await api.save('flow', flow('tried', {}, nodes, more));
  return (await trigger(who, 'tried')).body;
}
/** Lets timers come due until a flow's last run has ended. */
const outwait = (name = 'tried') =>
  eventually(async () => {
    setClock(Date.now() + 3_600_000);
    const [last] = await runsOf(api, name);
    expect(last.finishedAt).toBeDefined();
    return last;
  }, 60);

it('calls a function once for a step, as the flow’s user, and says what is wrong with it', async () => {
  const nodes = [
    script('double', { n: '{size([1, 2, 3])}' }, 'got'),
    PAUSE,
    log('{got.n} {got.by}'),
  ];
  expect((await run(nodes)).data.status).toBe('paused');
  await outwait();
  expect([await lines(), calls.length]).toEqual([[expect.stringMatching(/^6 .+@/)], 1]);

  const failure = async (...given) => (await run(...given)).error.message;
  expect(await failure([script('double', { n: 'x' })])).toContain('cannot take this "n"');
  expect(await failure([script('stuck')])).toContain('longer than 20 ms');
  expect(await failure([script('flaky', { times: 9 })])).toContain('Not yet.');
  expect(await lines()).toHaveLength(1);
  expect(await failure([script('secrets')], {}, await app.member())).toMatch(
    /cannot read records of "vault"/,
  );

  const { warnings } = await api.plan('PUT', '/meta/flow/x', flow('x', {}, [script('absent')]));
  expect(warnings).toMatchObject([{ code: 'missing_function', path: 'nodes.1.config.function' }]);
  expect(await failure([script('absent')])).toContain('has no function "absent"');
});

it('takes back what a failed try wrote, and no more', async () => {
  const inner = tries('i', [log('inner'), FAILS], [log('caught {oops.nodeId}')], {
    errorVariable: '$oops',
  });
  await run([log('before'), tries('o', [log('outer'), inner], [log('never')]), log('after')]);
  expect(await lines()).toEqual(['before', 'outer', 'caught it2', 'after']);
  const [{ steps }] = await runsOf(api, 'tried');
  expect(steps.filter(({ status }) => status === 'undone')).toMatchObject([{ nodeId: 'it1' }]);

  // A later failure still takes back the whole run, and a try without a catch is one.
  const { error } = await run([tries('a', [log('fine')], []), tries('b', [FAILS])]);
  expect([error.code, (await lines()).length]).toEqual(['FLOW_FAILED', 4]);
});

it('keeps what came before a pause, and what another branch wrote meanwhile', async () => {
  const first = tries('a', [log('kept'), PAUSE, log('lost'), FAILS], [log('caught'), PAUSE]);
  const second = tries('b', [log('other'), PAUSE, log('other too')], []);
  await run([
    ['parallel', { branches: [region('p', [first]), region('q', [second])] }],
    log('end'),
  ]);
  const { status, steps } = await outwait();
  expect([status, (await lines()).sort()]).toEqual([
    'completed',
    ['caught', 'end', 'kept', 'other', 'other too'],
  ]);
  expect(steps.filter((step) => step.status === 'undone')).toMatchObject([{ nodeId: 'at3' }]);
});

it('tries again after its back-off, under the same key, and lands once', async () => {
  const retry = { maxRetries: 3, backoffMs: 60_000 };
  const tried = (times) => [
    tries('', [log('try'), script('flaky', { times })], [log('{error.message}')], { retry }),
  ];
  expect((await run(tried(3))).data.status).toBe('paused');
  expect([calls.length, await lines()]).toEqual([1, []]);
  await outwait();
  expect([calls.length, new Set(calls).size, await lines()]).toEqual([3, 1, ['try', 'a', 'b']]);

  retry.backoffMs = calls.length = 0;
  await run(tried(9));
  expect([calls.length, (await lines()).slice(3)]).toEqual([4, ['Not yet.']]);
});

it('leaves the retries of a call to the try around it', async () => {
  const other = await otherSystem((_, response) => response.writeHead(503).end());
  const { operator } = await boot({ env: { OS_HTTP_ALLOW: other.host } });
  const retry = { maxRetries: 1, backoffMs: 0 };
  const nodes = [tries('', [['http', { url: other.url }]], [log('gave up')], { retry })];
  await operator.createPackage({
    id: 'com.test.calls',
    objects: [TASK, LOG],
    flows: [flow('send', onTask('create'), nodes)],
  });
  await operator.create('task', {});
  expect(await endedRuns(operator, 'send')).toMatchObject([{ status: 'completed', retries: 0 }]);
  const keys = other.requests.map(({ headers }) => headers['idempotency-key']);
  expect([keys.length, new Set(keys).size, await lines(operator)]).toEqual([2, 1, ['gave up']]);
});

it('maps a list through a flow that pauses, and follows a rename meanwhile', async () => {
  const [one, two] = await api.createMany('task', [{ title: 'One' }, { title: 'Two' }]);
  const notes = await api.createMany('log', [{ task: one.id }, { task: two.id }]);
  const each = [PAUSE, ['assignment', { assignments: { said: '{title} {record.task.title}' } }]];
  await api.save('flow', flow('each', {}, each, output('said')));
  const input = { title: '{note.task.title}!' };
  const config = {
    collection: notes.map(({ id }) => id),
    iteratorVariable: 'note',
    itemObject: 'log',
  };
  await run([
    ['map', { ...config, flowName: 'each', input, outputVariable: 'results' }],
    log('Said {results.map(r, r.said)}'),
  ]);
  const { title, ...fields } = TASK.fields;
  await api.save('object', {
    ...TASK,
    fields: { ...fields, name: { ...title, renamedFrom: 'title' } },
  });
  expect((await outwait()).error).toBeUndefined();
  expect((await lines()).at(-1)).toBe('Said ["One! One","Two! Two"]');
});

it('loses no count when functions read and write one record at once', async () => {
  const { id } = await api.create('task', { points: 0 });
  await api.save('flow', flow('count', {}, [script('count', { id })]));
  await Promise.all(Array.from({ length: 8 }, () => trigger(api, 'count')));
  expect([(await api.read('task', id)).points, calls.length]).toEqual([8, 8]);
});

it('installs and runs the spellings of protocol 17', async () => {
  const decide = {
    nodes: [
      {
        id: 'find',
        type: 'get_record',
        config: {
          objectName: 'task',
          limit: 5,
          outputVariable: 'rows',
          filter: { created_at: { $gte: '{2_weeks_ago}', $lte: '{next_quarter_end}' } },
        },
      },
      {
        id: 'fork',
        type: 'decision',
        config: { conditions: [{ label: 'never', expression: 'false' }] },
      },
      { id: 'wrong', type: 'end', config: { outcome: 'refused' } },
      { id: 'fail', type: FAILS[0], config: FAILS[1] },
    ],
    edges: [
      { source: 'find', target: 'fork' },
      { source: 'fork', target: 'wrong', label: 'never' },
      { source: 'fork', target: 'fail' },
    ],
  };
  const caught = region('c', [log('{$error.nodeId} {rows.length}')]);
  const nodes = [
    ['try_catch', { try: decide, catch: caught, errorVariable: '$error' }],
    ['loop', { collection: '{rows}', iteratorVariable: 'row', maxIterations: 1 }],
    log('once'),
  ];
  const connector = flow('connected', {}, [['connector_action']]);
  connector.nodes[1].connectorConfig = { connectorId: 'slack', actionId: 'post', input: {} };
  const long = ['loop', { collection: [1, 2], maxIterations: 1, body: region('b', [log('no')]) }];
  const flows = [flow('old', {}, nodes, { status: 'draft' }), connector, flow('long', {}, [long])];
  const manifest = { id: 'com.test.old', version: '1.0.0', flows, runtimeModule: './runtime.mjs' };
  const { warnings } = await api.plan('POST', '/marketplace/install-local', { manifest });
  expect(warnings.map(({ message }) => message)).toEqual(
    expect.arrayContaining(
      ['never loaded', 'no "body"', 'connectors do not run'].map((words) =>
        expect.stringContaining(words),
      ),
    ),
  );
  await api.ok('POST', '/marketplace/install-local', { manifest });
  await trigger(api, 'old');
  expect(await lines()).toEqual([`fail ${(await api.query('task')).length}`, 'once']);
  expect((await trigger(api, 'long')).body.error.message).toContain('"maxIterations" allows 1');
});
