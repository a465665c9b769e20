import { expect, it, onTestFinished, vi } from 'vitest';
import { boot } from '../support/app.js';
import { endedRuns, eventually, flow, onTask, otherSystem, TASK } from '../support/flows.js';
import { join, twoTenants } from '../support/tenants.js';

const WALLED = { OS_TENANCY_POSTURE: 'isolated' };

async function tenants(env, more = {}) {
  const app = await boot({ env: { ...WALLED, ...env } });
  const manifest = {
    id: 'com.test.quotas',
    version: '1.0.0',
    objects: [TASK, { ...TASK, name: 'chore' }],
    ...more,
  };
  await app.operator.ok('POST', '/packages', { manifest });
  return { app, ...(await twoTenants(app)) };
}

function expectLimited(answer, message) {
  expect(answer.status).toBe(429);
  expect(answer.body.error).toMatchObject({
    code: 'RATE_LIMITED',
    message: expect.stringContaining(message),
  });
  expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
}

it("limits an organization's requests, whoever of it makes them, and no other's", async () => {
  const { app, a, b } = await tenants({});
  await app.restart({ env: { ...WALLED, OS_LIMIT_REQUESTS: `3, ${b.id}=off` } });
  for (let count = 0; count < 3; count++) await a.admin.get('/data/task');
  expectLimited(await a.member.send('GET', '/data/task'), '3 requests a minute');
  for (let count = 0; count < 5; count++) await b.admin.get('/data/task');
});

it('limits stored records over all objects, at every way in and on every node, until some are deleted', async () => {
  const { app, a, b } = await tenants({ OS_LIMIT_RECORDS: '3' });
  const first = await a.admin.create('task', {});
  await a.admin.create('chore', {});
  const two = [{ title: 'x' }, { title: 'y' }];
  for (const [path, body] of [
    ['/data/task/createMany', two],
    ['/data/task/batch', { operation: 'create', records: two.map((data) => ({ data })) }],
    ['/data/task/import', { format: 'json', rows: two, skipErrors: true }],
  ]) {
    expectLimited(await a.admin.send('POST', path, body), 'may store 3 records');
  }
  // What was refused has taken nothing.
  await a.admin.create('task', {});
  expectLimited(await a.admin.send('POST', '/data/task', {}), 'may store 3 records');
  await a.admin.ok('PATCH', `/data/task/${first.id}`, { title: 'still editable' });
  await b.admin.ok('POST', '/data/task/createMany', two);

  await a.admin.ok('DELETE', `/data/task/${first.id}`);
  await a.admin.create('task', {});
  expect(await a.admin.values('task', 'id')).toHaveLength(2);

  const other = await boot({ folder: app.folder, env: { ...WALLED, OS_LIMIT_RECORDS: '3' } });
  expectLimited(await other.as(a.admin.token).send('POST', '/data/task', {}), 'may store 3');
  await other.as(b.admin.token).create('task', {});
  // A minute later the first node counts again. Until then it lets writes in, which are taken back here.
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 61_000);
  onTestFinished(() => clock.mockRestore());
  const caller = await app.runtime.identity.authenticator.authenticate(b.admin.token);
  const attempt = () =>
    app.runtime.engine.transact(caller, async (records) => {
      await records.create('task', {});
      throw new Error('It was let in.');
    });
  await eventually(() => expect(attempt()).rejects.toMatchObject({ code: 'RATE_LIMITED' }));
});

it('refuses a write that would queue a run past the limit, and stores nothing of it', async () => {
  const open = [];
  const system = await otherSystem((_request, response) => open.push(response));
  const call = flow('call', onTask('create'), [['http', { url: system.url, method: 'POST' }]]);
  const { a, b } = await tenants(
    { OS_LIMIT_RUNS: '2', OS_HTTP_ALLOW: system.host },
    { flows: [call] },
  );
  await a.admin.ok('POST', '/data/task/createMany', [{}, {}]);
  expectLimited(await a.admin.send('POST', '/data/task', {}), '2 runs waiting');
  expect(await a.admin.values('task', 'id')).toHaveLength(2);
  await b.admin.create('task', {});

  await eventually(() => expect(open).toHaveLength(3));
  for (const response of open) response.end();
  await endedRuns(a.admin, 'call', 2);
  await a.admin.create('task', {});
});

it('names the setting whose limit it cannot read', async () => {
  await expect(boot({ env: { OS_LIMIT_RECORDS: '1,000' } })).rejects.toThrow(
    /OS_LIMIT_RECORDS: Expected a whole number/,
  );
});

it('audits at most 100 forbidden changes of one user a day, and goes on auditing others', async () => {
  const app = await boot({ env: { OS_LOG_LEVEL: 'silent' } });
  const [noisy, other] = [await app.member(), await app.member()];
  const attempt = async (api) =>
    expect((await api.send('DELETE', '/meta/object/task')).status).toBe(403);
  for (let count = 0; count < 105; count++) await attempt(noisy);
  await attempt(other);
  const audited = (user) =>
    app.sql('select seq from sys_metadata_audit where actor = ?', user.id).length;
  expect([audited(noisy), audited(other)]).toEqual([100, 1]);
});

it('sweeps expired sign-ins and refusals of over a year ago, and keeps the rest', async () => {
  const app = await boot();
  const member = await app.member();
  await app.operator.ok('PUT', '/meta/object/task', TASK);
  for (let count = 0; count < 2; count++) await member.send('DELETE', '/meta/object/task');
  const long = '2001-01-01T00:00:00.000Z';
  const audited = () =>
    app.sql('select outcome from sys_metadata_audit order by seq').map(({ outcome }) => outcome);
  const before = audited();
  const [{ seq }] = app.sql('select max(seq) as seq from sys_metadata_audit');
  await app.runtime.close();
  app.sql('update sys_metadata_audit set occurred_at = ? where seq < ?', long, seq);
  app.sql('update sys_session set expires_at = ? where user_id = ?', long, member.id);
  await app.restart();

  expect(before.slice(-3)).toEqual(['allowed', 'denied', 'denied']);
  await eventually(() => expect(audited()).toEqual(before.slice(0, -1)));
  expect(app.sql('select id from sys_session')).toHaveLength(1);
  await app.operator.get('/data/task');
});

it("counts the records that a tenant's own seeds bring", async () => {
  const permissions = [{ name: 'author', systemPermissions: ['manage_metadata'] }];
  const { app, a } = await tenants({ OS_LIMIT_RECORDS: '3' }, { permissions });
  const author = await app.member({ organizationId: a.id, role: 'admin', sets: ['author'] });
  await author.create('task', {});
  const seed = (count) => ({
    object: 'task',
    externalId: 'title',
    records: Array.from({ length: count }, (_, at) => ({
      title: `Seeded ${at}`,
      organization_id: a.id,
    })),
  });
  await expect(author.ok('PUT', '/meta/seed/more', seed(3))).rejects.toThrow('may store 3 records');
  await author.ok('PUT', '/meta/seed/more', seed(2));
  expect(await author.query('task')).toHaveLength(3);
});

it('lets someone leave an organization that has used up its requests', async () => {
  const { app, a, b } = await tenants({});
  await join(app, a.member, b.id);
  await app.restart({ env: { ...WALLED, OS_LIMIT_REQUESTS: '2' } });
  for (let count = 0; count < 2; count++) await b.admin.get('/data/task');
  expectLimited(await a.member.send('GET', '/auth/me/permissions'), '2 requests a minute');
  await a.member.ok('POST', '/auth/organization/set-active', { organizationId: a.id });
  await a.member.get('/auth/me/permissions');
});
