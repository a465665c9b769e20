import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { eventually, LOG, TASK } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.jobs';
const NEVER = { type: 'cron', expression: { dialect: 'cron', source: '0 0 29 2 *' } };
const QUIET = { OS_LOG_LEVEL: 'silent' };
const job = (name, more = {}) => ({ name, handler: name, schedule: NEVER, ...more });
const manifest = (jobs, version = '1.0.0') => ({ id: ID, version, objects: [TASK, LOG], jobs });
const runsOf = async (api, name) => (await api.get(`/jobs/${name}/runs`)).runs;
const listed = async (api, name) =>
  (await api.get('/jobs')).jobs.find((each) => each.name === name);
const ended = (api, name, count = 1) =>
  eventually(async () => {
    const runs = await runsOf(api, name);
    expect(runs.filter(({ finishedAt }) => finishedAt)).toHaveLength(count);
    return runs;
  });

it('runs each time of a schedule once on two nodes, and none from before it was installed', async () => {
  setClock('2031-03-04T07:00:00Z');
  const note =
    (line) =>
    ({ records }) =>
      records.create('log', { line });
  const names = ['daily', 'hourly', 'once', 'past', 'off'];
  const config = { functions: Object.fromEntries(names.map((name) => [name, note(name)])) };
  const app = await boot({ config, env: QUIET });
  await boot({ config, env: QUIET, folder: app.folder });
  const api = app.operator;
  const hourly = { type: 'interval', intervalMs: 3_600_000 };
  const jobs = [
    job('daily', { schedule: { type: 'cron', expression: '0 9 * * *', timezone: 'Europe/Paris' } }),
    job('hourly', { schedule: hourly }),
    job('once', { schedule: { type: 'once', at: '2031-03-04T09:00:00Z' } }),
    job('past', { schedule: { type: 'once', at: '2031-03-01T09:00:00Z' } }),
    job('off', { schedule: hourly, enabled: false }),
    job('lost', { schedule: hourly }),
  ];
  const install = (list) => ['POST', '/marketplace/install-local', { manifest: manifest(list) }];
  const { warnings } = await api.plan(...install(jobs));
  expect(warnings.map(({ name, code }) => `${name} ${code}`).sort()).toEqual([
    'daily runs_as_system',
    'hourly runs_as_system',
    'lost missing_function',
    'once runs_as_system',
    'past time_passed',
  ]);
  const bad = await api.plan(...install([job('bad', { schedule: 'often' })]));
  expect(bad.warnings).toContainEqual(expect.objectContaining({ code: 'stays_off' }));
  await api.ok(...install(jobs));
  await eventually(async () =>
    expect((await listed(api, 'daily')).nextAt).toBe('2031-03-04T08:00:00.000Z'),
  );

  // Four hours without a node count as one time.
  setClock('2031-03-04T11:30:00Z');
  for (const name of ['daily', 'hourly', 'once']) await ended(api, name);
  setClock('2031-03-04T12:30:00Z');
  await ended(api, 'hourly', 2);
  expect((await api.values('log', 'line')).sort()).toEqual(['daily', 'hourly', 'hourly', 'once']);
  expect(await runsOf(api, 'lost')).toMatchObject([
    { status: 'failed', error: expect.stringContaining('no function "lost"') },
  ]);
  expect((await api.get('/jobs')).jobs).toMatchObject([
    { name: 'daily', nextAt: '2031-03-05T08:00:00.000Z', lastRun: { status: 'completed' } },
    { name: 'hourly' },
    { name: 'lost', whyOff: 'missing_function' },
    { name: 'off', whyOff: 'disabled', lastRun: null },
    { name: 'once', nextAt: null },
    { name: 'past', nextAt: null, lastRun: null },
  ]);
  expect(await api.verdict('POST', '/jobs/off/run')).toBe('409 JOB_DISABLED');
});

it('retries, times out, stays in each organization, and stops with its package', async () => {
  const [keys, late, release] = [[], [], gate()];
  const functions = {
    async flaky({ records, transaction, key }) {
      await transaction(async () => {
        await records.create('task', { title: `try ${keys.push(key)}` });
        if (keys.length < 3) throw new Error('Not yet.');
      });
    },
    async slow({ records, signal }) {
      await sleep(60_000, undefined, { signal }).catch(() => undefined);
      late.push(await records.find('task').catch(({ message }) => message));
    },
    async count({ records, organizationId }) {
      const { records: tasks } = await records.find('task');
      await records.create('log', { line: `${organizationId} ${tasks.length}` });
    },
    broken: () => null.secret,
    async long({ records }) {
      await release.promise;
      late.push(await records.create('note', {}).catch(() => 'refused'));
    },
  };
  const env = { ...QUIET, OS_TENANCY_POSTURE: 'isolated' };
  const app = await boot({ config: { functions }, env });
  const api = app.operator;
  await api.save('object', {
    name: 'note',
    tenancy: { enabled: false },
    fields: { text: { type: 'text' } },
  });
  const retryPolicy = { maxRetries: 2, backoffMs: 1 };
  await api.ok('POST', '/marketplace/install-local', {
    manifest: manifest([
      job('flaky', { perOrganization: true, retryPolicy }),
      job('slow', { timeout: 20 }),
      job('count', { perOrganization: true }),
      job('broken'),
      job('long'),
    ]),
  });
  for (const name of ['flaky', 'slow', 'broken', 'long']) await api.ok('POST', `/jobs/${name}/run`);
  expect(await ended(api, 'flaky')).toMatchObject([{ status: 'completed', attempts: 3 }]);
  expect([await api.values('task', 'title'), new Set(keys).size]).toEqual([['try 3'], 1]);
  const timedOut = 'The function "slow" failed. It took longer than 20 ms.';
  expect(await ended(api, 'slow')).toMatchObject([{ error: timedOut, attempts: 1 }]);
  expect(late).toEqual([timedOut]);
  expect((await ended(api, 'broken'))[0].error).not.toContain('secret');

  const { a, b } = await twoTenants(app);
  await a.admin.createMany('task', [{}, {}]);
  expect(await a.admin.verdict('GET', '/jobs')).toBe('403 PERMISSION_DENIED');
  expect(await api.ok('POST', '/jobs/count/run')).toEqual({ queued: 3 });
  await ended(api, 'count', 3);
  expect(await a.admin.values('log', 'line')).toEqual([`${a.id} 2`]);
  expect(await b.admin.values('log', 'line')).toEqual([`${b.id} 0`]);

  expect(await api.ok('POST', '/jobs/long/run')).toEqual({ queued: 0 });
  const { warnings } = await api.plan('PATCH', `/packages/${ID}/disable`);
  expect(warnings).toContainEqual(expect.objectContaining({ code: 'runs_cancelled', rows: 1 }));
  await api.ok('PATCH', `/packages/${ID}/disable`);
  release.resolve();
  await eventually(() => expect(late).toEqual([timedOut, 'refused']));
  expect(await runsOf(api, 'long')).toMatchObject([{ status: 'cancelled' }]);
  expect(await api.query('note')).toEqual([]);
});

function gate() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}
