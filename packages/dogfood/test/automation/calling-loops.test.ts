import { LIMITS } from '@objectsmith/spec';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Transcript } from '../../../automation/src/run/transcript.js';
import { boot } from '../support/app.js';
import {
  endedRuns,
  flow,
  LOG,
  log,
  loop,
  onTask,
  otherSystem,
  TASK,
  trigger,
} from '../support/flows.js';

const ORDER = {
  name: 'sale',
  fields: { n: { type: 'number' }, sent: { type: 'number' }, text: { type: 'textarea' } },
};
const unsent = [
  'get_record',
  { objectName: 'sale', filter: { sent: 0 }, multi: true, outputVariable: 'all' },
];
const mark = [
  'update_record',
  { objectName: 'sale', filter: { id: '{item.id}' }, fields: { sent: 1 } },
];

async function withOrders(count, answer?) {
  const system = await otherSystem(answer);
  const app = await boot({ env: { OS_HTTP_ALLOW: system.host } });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.orders', objects: [ORDER, TASK, LOG] });
  await api.createMany(
    'sale',
    Array.from({ length: count }, (_, n) => ({ n, sent: 0 })),
  );
  const post = (more = {}) => ['http', { url: system.url, body: '{item.n}', ...more }];
  const marked = async () => (await api.get('/data/sale?sent=1')).total;
  const run = async (nodes) => {
    await api.save('flow', flow('post', {}, nodes));
    return (await trigger(api, 'post')).body.error?.message;
  };
  return { app, api, system, post, marked, run };
}

function lower(limit, value) {
  const was = LIMITS[limit];
  Object.assign(LIMITS, { [limit]: value });
  onTestFinished(() => void Object.assign(LIMITS, { [limit]: was }));
}

it('posts 120 orders and marks each, going over no step twice', async () => {
  const answer = JSON.stringify('x'.repeat(100_000));
  const { app, system, post, marked, run } = await withOrders(120, (_, response) =>
    response.end(answer),
  );
  const taken = vi.spyOn(Transcript.prototype, 'take');
  onTestFinished(() => taken.mockRestore());
  expect(
    await run([unsent, loop('all', [post({ outputVariable: 'answer' }), mark])]),
  ).toBeUndefined();
  expect(taken).toHaveBeenCalledTimes(1 + 2 * 120);
  expect(await run([unsent, loop('all', [post(), mark])])).toBeUndefined();

  const distinct = (pick) => new Set(system.requests.map(pick)).size;
  expect([await marked(), system.requests.length]).toEqual([120, 120]);
  expect([
    distinct(({ body }) => body),
    distinct(({ headers }) => headers['idempotency-key']),
  ]).toEqual([120, 120]);
  expect(app.sql('select part from sys_flow_transcript')).toEqual([]);
});

it('gives each call of a queued loop its own retries, under its own key', async () => {
  const { api, system, post, marked } = await withOrders(25, (_, response, count) =>
    response.writeHead(count % 2 ? 503 : 200).end(),
  );
  const errorHandling = { maxRetries: 1, backoffMs: 0 };
  await api.save(
    'flow',
    flow('post', onTask('create'), [unsent, loop('all', [log('x'), post(), mark])], {
      errorHandling,
    }),
  );
  await api.create('task', {});
  expect(await endedRuns(api, 'post')).toMatchObject([{ status: 'completed', retries: 25 }]);
  const pairs = new Set(
    system.requests.map(({ body, headers }) => `${body} ${headers['idempotency-key']}`),
  );
  expect([await marked(), pairs.size, (await api.query('log')).length]).toEqual([25, 25, 25]);
});

it.each([
  ['flowCalls', 3, 'at most 3 calls'],
  ['flowBytes', 5000, 'reads at most'],
])('has marked all that it has posted when it stops at %s', async (limit, value, message) => {
  const { system, post, marked, run } = await withOrders(8, (_, response) =>
    response.end('x'.repeat(1000)),
  );
  lower(limit, value);
  const nodes = [unsent, loop('all', [post({ outputVariable: 'answer' }), mark])];
  expect(await run(nodes)).toContain(message);
  expect(await marked()).toBe(system.requests.length);
  for (let more = 0; more < 3; more++) await run(nodes);
  expect(system.requests.map(({ body }) => Number(body)).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

const many = (length) => Array.from({ length }, (_, at) => at);
const DOUBLE = ['assignment', { assignments: { s: '{s}{s}x' } }];
const SQUARE = ['assignment', { assignments: { l: many(1100) } }];

it.each([
  ['steps', [loop(many(6000), [['decision', {}]], 'idle')], 'at most 10000 steps'],
  ['depth', [['subflow', { flowName: 'deep' }]], 'at most 8 deep'],
  ['the size of a value', [loop(many(30), [DOUBLE], 'grow')], 'grew past'],
  [
    'reads',
    [loop(many(12), [['get_record', { objectName: 'sale', filter: { n: -1 } }]], 'read')],
    'reads at most 10 MB',
  ],
  [
    'an expression',
    [SQUARE, ['assignment', { assignments: { s: '{l.map(a, l)}' } }]],
    '1000000 steps',
  ],
])(
  'keeps the mark of a call when it then meets the limit on %s, and nothing without a call',
  async (_, nodes, message) => {
    const { api, post, marked, run } = await withOrders(1);
    await api.create('sale', { n: -1, text: 'x'.repeat(1_000_000) });
    await api.save('flow', flow('deep', {}, [['subflow', { flowName: 'deep' }]]));
    expect(await run([unsent, loop('all', [mark, ...nodes])])).toContain(message);
    expect(await marked()).toBe(0);
    expect(await run([unsent, loop('all', [post(), mark, ...nodes])])).toContain(message);
    expect(await marked()).toBe(1);
  },
);

it('keeps the mark of a call when the next round fails, and undoes that round', async () => {
  const { api, system, post, marked, run } = await withOrders(3);
  const failsThird = log('x', { task: '{item.n == 2 ? "none" : null}' });
  expect(await run([unsent, loop('all', [log('before'), failsThird, post(), mark])])).toContain(
    'At "in2"',
  );
  expect([system.requests.length, await marked(), (await api.query('log')).length]).toEqual([
    2, 2, 4,
  ]);
});

it('marks a call whose answer is too large, if nothing reads that', async () => {
  const { post, marked, run } = await withOrders(1, (_, response) =>
    response.end(Buffer.alloc(2 << 20)),
  );
  expect(await run([unsent, loop('all', [post(), mark])])).toBeUndefined();
  expect(await marked()).toBe(1);
});
