import { once } from 'node:events';
import { request } from 'node:http';
import { Deadlock } from '@objectsmith/driver-sql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { JobFailure, JOBS, jobRow } from '../../../jobs/src/index.js';
import { bootShared } from '../support/app.js';
import { eventually } from '../support/flows.js';
import { scrape } from '../support/metrics.js';

const TOKEN = 'a-token-for-the-scraper';
const CHORE = {
  name: 'chore',
  payload: z.boolean(),
  async run({ payload: fails }) {
    if (fails) throw new JobFailure('It went wrong.');
  },
  retry: () => ({ maxRetries: 1, backoffMs: 0 }),
  failed: async () => {},
};
const app = await bootShared({
  env: { OS_METRICS_TOKEN: TOKEN, OS_LOG_LEVEL: 'silent' },
  features: [{ jobs: () => [CHORE] }],
});
const api = app.operator;
const { database } = app.runtime.environment;
const figures = () => scrape(app.url, TOKEN);

it('answers the operator and the token, which opens nothing else', async () => {
  const statusFor = async (token, path = '/metrics') =>
    (await fetch(app.url + path, { headers: token && { authorization: `Bearer ${token}` } }))
      .status;
  const admin = await app.member({ role: 'admin' });
  const tokens = [undefined, `${TOKEN}s`, admin.token, api.token, TOKEN];
  for (const path of ['/metrics', '/api/v1/metrics']) {
    expect(await Promise.all(tokens.map((token) => statusFor(token, path)))).toEqual([
      401, 401, 403, 200, 200,
    ]);
  }
  for (const path of ['/meta/object', '/auth/me/permissions', '/apps/any/thing']) {
    expect(await statusFor(TOKEN, `/api/v1${path}`)).toBe(401);
  }
});

it('counts requests, locks and streams, and names nothing that a user has named', async () => {
  const before = await figures();
  await api.save('object', { name: 'zebra', fields: {} });
  const headers = { authorization: `Bearer ${api.token}` };
  const [stream] = await once(
    request(`${app.url}/api/v1/realtime?object=zebra`, { headers }).end(),
    'response',
  );
  await api.create('zebra', { id: 'zebra1' });
  await api.read('zebra', 'zebra1');
  for (const path of ['/data/zebra/zebra2', '/data/zebra/zebra3', '/zebra']) {
    await api.send('GET', path);
  }
  let tries = 0;
  await database.transaction(async () => {
    if (++tries < 3) throw new Deadlock(undefined);
  });

  const now = await figures();
  const get = 'method="GET",route="/data/:object/:id"';
  expect(now).toMatchObject({
    [`objectsmith_requests_total{${get},status="200"}`]: 1,
    [`objectsmith_requests_total{${get},status="404"}`]: 2,
    [`objectsmith_request_duration_seconds_bucket{${get},status="404",le="+Inf"}`]: 2,
    'objectsmith_requests_total{route="none",status="404"}': 1,
    'objectsmith_streams_open{route="/realtime"}': 1,
    objectsmith_deadlock_retries_total: 2,
    objectsmith_database_up: 1,
    objectsmith_metadata_revision: before.objectsmith_metadata_revision + 1,
  });
  for (const series of ['wait', 'held'].flatMap((what) =>
    ['shared', 'exclusive'].map((mode) => `objectsmith_lock_${what}_seconds_sum{mode="${mode}"}`),
  )) {
    expect(now[series], series).toBeGreaterThan(before[series]);
  }
  expect(Object.keys(now).join()).not.toMatch(/zebra|\w{8}-\w{4}/);

  stream.destroy();
  await eventually(async () =>
    expect(await figures()).toMatchObject({
      'objectsmith_streams_open{route="/realtime"}': 0,
      'objectsmith_streams_opened_total{route="/realtime"}': 1,
    }),
  );
});

it('shows who waits for a place', async () => {
  const before = await figures();
  const places = before['objectsmith_pool_places{pool="write"}'];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const writes = Array.from({ length: places + 1 }, (_, at) =>
    database.transaction(() => gate, { party: `party ${at}` }),
  );
  const during = await figures().finally(open);
  await Promise.all(writes);
  expect(during['objectsmith_pool_busy{pool="write"}']).toBe(places);
  expect(during['objectsmith_pool_waiting{pool="write"}']).toBeGreaterThan(0);
  const waited = 'objectsmith_pool_wait_seconds_total{pool="write"}';
  expect((await figures())[waited]).toBeGreaterThan(before[waited]);
});

it('counts tries at jobs, and looks at no more than 10,000 of a queue', async () => {
  let count = 0;
  const queue = (name, dueAt, payloads) =>
    database.transaction((transaction) =>
      transaction
        .table(JOBS)
        .insert(
          payloads.map((payload) =>
            jobRow(
              { name },
              { id: `j${++count}`, organizationId: null, packageId: null, payload },
              dueAt,
            ),
          ),
        ),
    );
  const inAnHour = new Date(Date.now() + 3_600_000).toISOString();
  await queue('chore', '2000-01-01T00:00:00.000Z', [false, false, true]);
  await queue('chore', inAnHour, [false]);
  await eventually(async () =>
    expect(await figures()).toMatchObject({
      'objectsmith_job_tries_total{kind="chore",outcome="done"}': 2,
      'objectsmith_job_tries_total{kind="chore",outcome="retried"}': 1,
      'objectsmith_job_tries_total{kind="chore",outcome="failed"}': 1,
      'objectsmith_jobs_running{kind="chore"}': 0,
      'objectsmith_jobs_queued{kind="chore",state="due"}': 0,
      'objectsmith_jobs_queued{kind="chore",state="later"}': 1,
      'objectsmith_jobs_queued{kind="hook",state="later"}': 0,
      'objectsmith_jobs_oldest_due_seconds{kind="chore"}': 0,
      'objectsmith_jobs_capped{state="later"}': 0,
    }),
  );

  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  vi.spyOn(CHORE, 'run').mockReturnValue(slow);
  onTestFinished(() => finish());
  await queue('chore', new Date(Date.now() - 600_000).toISOString(), [false]);
  await queue('chore', inAnHour, Array(10_000).fill(false));
  const now = await figures();
  expect(now).toMatchObject({
    'objectsmith_jobs_queued{kind="chore",state="due"}': 1,
    'objectsmith_jobs_queued{kind="chore",state="later"}': 10_000,
    'objectsmith_jobs_capped{state="due"}': 0,
    'objectsmith_jobs_capped{state="later"}': 1,
  });
  expect(Math.floor(now['objectsmith_jobs_oldest_due_seconds{kind="chore"}'] / 600)).toBe(1);
  expect(now['objectsmith_jobs_queued{kind="hook",state="later"}']).toBeUndefined();
});
