import { expect, it, onTestFinished } from 'vitest';
import { bootShared } from '../support/app.js';
import { flow, onTask, otherSystem, TASK } from '../support/flows.js';
import { SERVER } from '../support/scratch-database.js';
import { organization } from '../support/tenants.js';

const env = { OS_TENANCY_POSTURE: 'isolated', OS_LIMIT_RECORDS: '5' };
const app = await bootShared({ env });
await app.operator.createPackage({
  id: 'com.test.quotas',
  objects: [TASK, { name: 'badge', fields: { code: { type: 'text', unique: true } } }],
  permissions: [{ name: 'author', systemPermissions: ['manage_metadata'] }],
});

const tenant = async (slug) =>
  app.member({ organizationId: await organization(app, slug), role: 'admin', sets: ['author'] });
const create = (api, object = 'task', values = {}) =>
  api.verdict('POST', `/data/${object}`, values);
const REFUSED = '429 RATE_LIMITED';

/** How often each verdict comes, of writes that are sent at once. */
async function together(count, write) {
  const tally = {};
  for (const verdict of await Promise.all(Array.from({ length: count }, (_, at) => write(at)))) {
    tally[verdict] = (tally[verdict] ?? 0) + 1;
  }
  return tally;
}

it('gives writes that arrive together the places that are left, and no more', async () => {
  const api = await tenant('burst');
  expect(await together(61, () => create(api))).toEqual({ 201: 5, [REFUSED]: 56 });
  const ids = await api.values('task', 'id');
  expect(ids).toHaveLength(5);

  for (const id of ids.slice(1)) await api.ok('DELETE', `/data/task/${id}`);
  const pair = () => api.verdict('POST', '/data/task/createMany', [{}, {}]);
  // A batch takes its places one by one, so on a server two of them may refuse each other.
  const { [REFUSED]: refused } = await together(20, pair);
  expect(refused).toBeGreaterThanOrEqual(18);
  expect(await api.values('task', 'id')).toHaveLength(1 + 2 * (20 - refused));
  for (let count = 0; count < 3; count++) await pair();
  expect(await api.values('task', 'id')).toHaveLength(5);
});

it('gives back the places of writes that fail, or are only tried out', async () => {
  const api = await tenant('failing');
  const twins = await together(4, () => create(api, 'badge', { code: 'same' }));
  expect([twins[201], twins[REFUSED]]).toEqual([1, undefined]);
  await api.ok('POST', '/data/task/import', {
    format: 'json',
    rows: [{ title: 'x' }],
    dryRun: true,
  });
  const caller = await app.runtime.identity.authenticator.authenticate(api.token);
  const failing = app.runtime.engine.transact(caller, async (records) => {
    await records.create('task', {});
    throw new Error('Stop');
  });
  await expect(failing).rejects.toThrow('Stop');
  expect(await together(12, () => create(api))).toEqual({ 201: 4, [REFUSED]: 8 });
});

it.skipIf(!SERVER)(
  'asks for a quick retry while a write that may fail holds the last places',
  async () => {
    const api = await tenant('holding');
    const caller = await app.runtime.identity.authenticator.authenticate(api.token);
    let answer;
    const failing = app.runtime.engine.transact(caller, async (records) => {
      for (let count = 0; count < 5; count++) await records.create('task', {});
      answer = await api.send('POST', '/data/task', {});
      throw new Error('Stop');
    });
    await expect(failing).rejects.toThrow('Stop');
    expect([answer.status, answer.headers.get('retry-after')]).toEqual([429, '1']);
    expect(await create(api)).toBe('201');
  },
);

it('counts at once the records that a change of metadata brings', async () => {
  const api = await tenant('seeded');
  const seed = (object, count) => ({
    name: `${object}s`,
    object,
    externalId: 'title',
    records: Array.from({ length: count }, (_, at) => ({
      title: `Seeded ${at}`,
      organization_id: api.organizationId,
    })),
  });
  const three = () => api.verdict('POST', '/data/task/createMany', [{}, {}, {}]);
  await api.create('task', {});
  const objects = [{ name: 'errand', fields: TASK.fields }];
  const errands = api.createPackage({ id: 'com.test.errands', objects, data: [seed('errand', 5)] });
  await expect.soft(errands).rejects.toThrow('may store 5 records');

  await api.create('task', {});
  await app.operator.save('seed', seed('task', 1));
  expect.soft(await three()).toBe(REFUSED);

  await app.operator.createPackage({
    id: 'com.test.chores',
    objects: [{ ...TASK, name: 'chore' }],
  });
  await api.ok('POST', '/data/chore/createMany', [{}, {}]);
  await app.operator.ok('DELETE', '/meta/object/chore?force=true');
  await api.create('task', {});
  await app.operator.revert(
    'com.test.chores',
    (await app.operator.commits('com.test.chores'))[0].id,
  );
  expect(await create(api)).toBe(REFUSED);
});

it('holds the runs that writes queue together to their limit', async () => {
  const open = [];
  const system = await otherSystem((_request, response) => open.push(response));
  onTestFinished(() => open.forEach((response) => response.end()));
  await app.restart({ env: { ...env, OS_LIMIT_RUNS: '2', OS_HTTP_ALLOW: system.host } });
  await app.operator.save(
    'flow',
    flow('call', onTask('create'), [['http', { url: system.url, method: 'POST' }]]),
  );
  const api = await tenant('running');
  expect(await together(30, () => create(api))).toEqual({ 201: 2, [REFUSED]: 28 });
});
