import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { endedRuns, flow, LOG, loop, otherSystem, TASK, trigger } from '../support/flows.js';

async function withSystem(answer) {
  const system = await otherSystem(answer);
  const { operator: api } = await boot({ env: { OS_HTTP_ALLOW: system.host } });
  await api.createPackage({ id: 'com.test.tasks', objects: [TASK, LOG] });
  return { api, system, call: ['http', { url: system.url, method: 'POST' }] };
}

it('posts each record once when runs of one loop overlap, by hand or by their trigger', async () => {
  const { api, system, call } = await withSystem();
  const mark = { objectName: 'task', filter: { id: '{item.id}' }, fields: { points: 1 } };
  await api.save(
    'flow',
    flow('post', { objectName: 'log', triggerType: 'record-after-create' }, [
      [
        'get_record',
        { objectName: 'task', filter: { points: 0 }, multi: true, outputVariable: 'all' },
      ],
      loop('{all}', [call, ['update_record', mark]]),
    ]),
  );
  await api.createMany('task', Array(20).fill({ points: 0 }));
  const [, ...byHand] = await Promise.all([
    api.createMany('log', Array(10).fill({})),
    trigger(api, 'post'),
    trigger(api, 'post'),
  ]);
  const runs = await endedRuns(api, 'post', 12);
  expect(byHand.map(({ status }) => status)).toEqual([200, 200]);
  expect(new Set(runs.map(({ status, retries }) => `${status} ${retries}`))).toEqual(
    new Set(['completed 0']),
  );
  expect(system.requests).toHaveLength(20);
});

const read = ['get_record', { objectName: 'task', outputVariable: 'it' }];
const assign = ['assignment', { assignments: { left: '{it.points - 1}' } }];
const write = (id, points) => [
  'update_record',
  { objectName: 'task', filter: { id }, fields: { points } },
];

it.each([
  ['a variable', (call) => [read, call, assign, write('{it.id}', '{left}')]],
  [
    'a variable from before the call',
    (call) => [read, assign, call, write('{it.id}', '{left + 0}')],
  ],
  [
    'a subflow',
    (call) => [
      read,
      call,
      ['subflow', { flowName: 'store', input: { id: '{it.id}', left: '{it.points - 1}' } }],
    ],
  ],
])('loses no change to a value that went through %s during a call', async (_, nodes) => {
  let meanwhile = async () => {};
  const { api, call } = await withSystem((_request, response) =>
    meanwhile().then(() => response.end()),
  );
  await api.save('flow', flow('store', {}, [write('{record.id}', '{record.left}')]));
  await api.save('flow', flow('take', {}, nodes(call)));
  const { id } = await api.create('task', { points: 10 });
  expect((await trigger(api, 'take')).status).toBe(200);

  meanwhile = () => api.update('task', id, { points: 50 });
  expect((await trigger(api, 'take')).body.error.message).toContain(
    '"points" has changed since the run read it',
  );
  expect(await api.values('task', 'points')).toEqual([50]);
});
