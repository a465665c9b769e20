import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { endedRuns, flow, onTask, otherSystem, TASK, trigger } from '../support/flows.js';

const stock = (name) => ({ name, fields: { code: { type: 'text' }, stock: { type: 'number' } } });
const PACKAGE = {
  id: 'com.test.stock',
  version: '1.0.0',
  objects: [TASK, stock('product'), stock('depot')],
};

const get = (objectName, outputVariable = 'item') => [
  'get_record',
  { objectName, filter: { code: 'a' }, outputVariable },
];
const put = (objectName, value) => [
  'update_record',
  { objectName, filter: { code: 'a' }, fields: { stock: value } },
];
const takeOne = (object) => [get(object), put(object, '{item.stock - 1}')];

/** Two nodes, with 100 in stock in each of two objects. */
async function withFlows(flows, { env = {}, hooks = [] } = {}) {
  const settings = { env, config: { packages: [{ ...PACKAGE, flows }], hooks } };
  const app = await boot(settings);
  const nodes = [app.operator, (await boot({ ...settings, folder: app.folder })).operator];
  const [api] = nodes;
  await api.create('product', { code: 'a', stock: 100 });
  await api.create('depot', { code: 'a', stock: 100 });
  const atOnce = (count, work) =>
    Promise.all(Array.from({ length: count }, (_, at) => work(nodes[at % 2], at)));
  const runAll = async (count, name) => {
    const answers = await atOnce(count, (node, at) => trigger(node, name(at)));
    expect(answers.map(({ status }) => status)).toEqual(Array(count).fill(200));
  };
  return { api, atOnce, runAll };
}

it('leaves 0 of a stock of 100 after 100 runs by hand', async () => {
  const { api, runAll } = await withFlows([flow('take', {}, takeOne('product'))]);
  await runAll(100, () => 'take');
  expect(await api.values('product', 'stock')).toEqual([0]);
});

it('leaves 0 after 100 queued runs, which write in a subflow', async () => {
  const write = ['subflow', { flowName: 'write', input: { left: '{item.stock - 1}' } }];
  const { api, atOnce } = await withFlows([
    flow('take', onTask('create'), [get('product'), write]),
    flow('write', {}, [put('product', '{record.left}')]),
  ]);
  await atOnce(10, (node) => node.createMany('task', Array(10).fill({})));
  const runs = await endedRuns(api, 'take', 100);
  expect(runs.filter(({ status, retries }) => status !== 'completed' || retries > 0)).toEqual([]);
  expect(await api.values('product', 'stock')).toEqual([0]);
});

it('ends no run in a deadlock when flows take their records in opposite orders', async () => {
  const { api, runAll } = await withFlows([
    flow('there', {}, [...takeOne('product'), ...takeOne('depot')]),
    flow('back', {}, [...takeOne('depot'), ...takeOne('product')]),
  ]);
  await runAll(40, (at) => (at % 4 < 2 ? 'there' : 'back'));
  expect([await api.values('product', 'stock'), await api.values('depot', 'stock')]).toEqual([
    [60],
    [60],
  ]);
});

it('makes a record once when each run makes it if there is none', async () => {
  const make = flow('make', {}, [
    ['get_record', { objectName: 'task', outputVariable: 'found' }],
    ['create_record', { objectName: 'task', fields: {} }],
  ]);
  make.edges[1].condition = 'found == null';
  const { api, runAll } = await withFlows([make]);
  await runAll(20, () => 'make');
  expect(await api.query('task')).toHaveLength(1);
});

it('loses nothing when a call lies between the read and the write', async () => {
  const system = await otherSystem();
  const [read, write] = takeOne('product');
  const { api, runAll } = await withFlows(
    [flow('take', {}, [read, ['http', { url: system.url }], write])],
    {
      env: { OS_HTTP_ALLOW: system.host },
    },
  );
  await runAll(20, () => 'take');
  expect(await api.values('product', 'stock')).toEqual([80]);
});

it("does not take a run's own write for another's, also when the run is taken up again", async () => {
  const system = await otherSystem((_, response, count) =>
    response.writeHead(count === 1 ? 503 : 200).end(),
  );
  const [read, write] = takeOne('product');
  const nodes = [read, write, ['http', { url: system.url }], write];
  const { api, runAll } = await withFlows(
    [flow('take', onTask('create'), nodes, { errorHandling: { backoffMs: 0 } })],
    { env: { OS_HTTP_ALLOW: system.host } },
  );
  await api.create('task', {});
  expect(await endedRuns(api, 'take')).toMatchObject([{ status: 'completed', retries: 1 }]);
  expect(await api.values('product', 'stock')).toEqual([99]);
  await runAll(1, () => 'take');
  expect(await api.values('product', 'stock')).toEqual([98]);
});

it('loses nothing between runs and a config hook that both read and then write', async () => {
  async function handler({ records }) {
    const [{ id, stock: left }] = (await records.find('product')).records;
    await records.update({ object: 'product', id }, { stock: left - 1 });
  }
  const { api, atOnce } = await withFlows([flow('take', {}, takeOne('product'))], {
    hooks: [{ object: 'task', events: ['afterInsert'], handler }],
  });
  await atOnce(60, (node, at) =>
    at % 4 < 2 ? node.create('task', {}) : node.ok('POST', '/automation/take/trigger', {}),
  );
  expect(await api.values('product', 'stock')).toEqual([40]);
});

it('lets a config hook that counts the records of its object see every other write', async () => {
  async function handler({ records }) {
    if ((await records.find('task')).records.length >= 5) throw new Error('All places are taken.');
  }
  const { api, atOnce } = await withFlows([], {
    hooks: [{ object: 'task', events: ['beforeInsert'], handler }],
  });
  const answers = await atOnce(30, (node) => node.send('POST', '/data/task', {}));
  expect(answers.filter(({ status }) => status === 400)).toHaveLength(25);
  expect(await api.query('task')).toHaveLength(5);
});
