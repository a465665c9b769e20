import { setTimeout as sleep } from 'node:timers/promises';
import { parseDatabaseUrl } from '@objectsmith/driver-sql';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectPostgres } from '../../../driver-sql/src/postgres/connect-postgres.js';
import { boot } from '../support/app.js';
import { bookkeeper } from '../support/crashes.js';
import { endedRuns, eventually, flow, LOG, log, onTask, TASK } from '../support/flows.js';
import { listen, TRADE } from '../support/history.js';
import { underLoad } from '../support/nodes.js';
import { ONLINE } from '../support/online.js';
import { startPooler } from '../support/pooler.js';
import { DIALECT, SERVER } from '../support/scratch-database.js';
import { signal } from '../support/signal.js';
import { connect } from '../support/sql-client.js';
import { twoTenants } from '../support/tenants.js';

const SESSIONS = 3;
const ID = 'com.test.pooled';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));

describe.runIf(DIALECT === 'postgres')('behind PgBouncer in transaction mode', () => {
  let pooler;
  beforeAll(async () => {
    pooler = await startPooler(SERVER.url, SESSIONS);
    return pooler.remove;
  });

  /** Holds all of the pooler's sessions at once, and looks at each. */
  async function expectCleanSessions() {
    const clients = await times(SESSIONS, () => connect(pooler.url));
    await Promise.all(clients.map((client) => client.query('begin')));
    const found = await Promise.all(
      clients.map((client) =>
        client.query(`select
          array(select name from pg_settings where source = 'session' and name !~* 'application|encoding')::text[] as settings,
          (select count(*) from pg_prepared_statements) + (select count(*) from pg_cursors)
            + (select count(*) from pg_listening_channels())
            + (select count(*) from pg_class where relnamespace = pg_my_temp_schema())
            + (select count(*) from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()) as others,
          current_setting('extra_float_digits') as digits`),
      ),
    );
    await Promise.all(clients.map((client) => client.query('commit').then(client.close)));
    // That one is the pooler's own.
    const clean = { settings: ['extra_float_digits'], others: 0, digits: '-10' };
    expect(found.flat()).toEqual(Array(SESSIONS).fill(clean));
  }

  it('gives each statement the settings of a direct connection', async () => {
    for (const url of [SERVER.url, pooler.url]) {
      const { link, isPooled } = await connectPostgres(
        parseDatabaseUrl(`${url}?schema=information_schema`),
        7000,
      );
      onTestFinished(() => link.close());
      expect(isPooled).toBe(url === pooler.url);
      const sql = "select current_setting('statement_timeout'), current_schema(), 1 / 3::float8";
      const withValue = { sql: `${sql} where 1 = ?`, params: [1] };
      async function expectLimit(limit) {
        for (const each of [{ sql, params: [] }, withValue, { ...withValue, maxBytes: 1000 }]) {
          expect(await link.rows(each)).toEqual([[limit, 'information_schema', 1 / 3]]);
        }
      }
      await expectLimit('7s');
      await expect(link.rows({ sql: 'select 1 / ?', params: [0] })).rejects.toThrow(/by zero/);
      await link.unhurried(() => expectLimit('0'));
      await link.unhurried(() => link.inView(() => expectLimit('0')));
      await link.inView(async () => {
        await link.unhurried(() => expectLimit('0'));
        await expectLimit('7s');
      });
      await expectLimit('7s');
    }
    await expectCleanSessions();
  });

  it('keeps a quota and a counter for all organizations, while the writers hold every session', async () => {
    const { operator: api, runtime } = await boot({
      server: { ...SERVER, pooledUrl: pooler.url },
      env: { OS_TENANCY_POSTURE: 'isolated', OS_LIMIT_RECORDS: '12', OS_DATABASE_TIMEOUT: '5' },
    });
    const number = { type: 'autonumber', unique: 'global' };
    await api.save('object', { name: 'order', fields: { number } });
    const orders = await times(11, () => api.create('order', {}));
    expect(new Set(orders.map((order) => order.number)).size).toBe(11);
    expect(await api.verdict('POST', '/data/order', {})).toBe('201');
    expect(await api.verdict('POST', '/data/order', {})).toMatch(/^429/);

    // A count within a transaction misses what that has deleted, and may yet bring back.
    const caller = await runtime.identity.authenticator.authenticate(api.token);
    const swap = runtime.engine.transact(caller, async (records) => {
      await records.delete({ object: 'order', id: orders[0].id });
      await records.create('order', {});
      throw new Error('It was let in.');
    });
    await expect(swap).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(await api.verdict('POST', '/data/order', {})).toMatch(/^429/);
  });

  it("gives a shared counter's next number during another's import, and works on a last session", async () => {
    const [held, released] = [signal(), signal()];
    async function handler({ record }) {
      if (record.name !== 'hold') return;
      held.fire();
      await released;
    }
    const app = await boot({
      server: { ...SERVER, pooledUrl: pooler.url },
      env: { OS_TENANCY_POSTURE: 'isolated', OS_DATABASE_TIMEOUT: '5' },
      config: { hooks: [{ object: 'order', events: ['afterInsert'], handler }] },
    });
    onTestFinished(released.fire);
    const fields = { name: { type: 'text' }, number: { type: 'autonumber', unique: 'global' } };
    await app.operator.save('object', { name: 'order', fields });
    const { a, b } = await twoTenants(app);
    const importing = a.admin.ok('POST', '/data/order/import', {
      format: 'csv',
      csv: 'name\nhold',
    });
    await held;
    const { number } = await b.admin.create('order', {});
    released.fire();
    await importing;
    expect(await a.admin.values('order', 'number')).toEqual(['0001']);
    expect(Number(number)).toBeGreaterThan(1);

    // With one session left, nothing may wait for a second.
    await app.operator.createPackage(TRADE);
    for (const client of await times(SESSIONS - 1, () => connect(pooler.url))) {
      onTestFinished(() => client.close());
      await client.query('begin');
    }
    const stream = await listen(app.url, b.admin, { object: 'branch' });
    expect(Number((await b.admin.create('order', {})).number)).toBeGreaterThan(Number(number));
    const branch = await b.admin.create('branch', { firm: (await b.admin.create('firm', {})).id });
    expect(await stream.until(1)).toMatchObject([{ event: 'create', id: branch.id }]);
    await app.runtime.close();
  });

  it('runs two nodes on three sessions, and outlasts a restart of the pooler', async () => {
    const server = { ...SERVER, pooledUrl: pooler.url };
    const env = { ...ONLINE, OS_LOG_LEVEL: 'silent' };
    const first = await boot({ server, env });
    const second = await boot({ server, env, folder: first.folder });
    const [here, there] = [first.operator, second.operator];
    const either = (at) => (at % 2 ? here : there);

    await here.createPackage({
      id: ID,
      objects: [TASK, LOG],
      flows: [flow('noted', onTask('create'), [log('{record.title}')])],
    });
    await eventually(() => there.item('object', 'task'));
    const stream = await listen(second.url, there, { object: 'task' });
    await times(12, (at) => either(at).create('task', { title: `${at}`, points: 1234567.891 }));
    const csv = ['title', 12, 13, 14].join('\n');
    await here.ok('POST', '/data/task/import', csv, { 'content-type': 'text/csv' });
    expect(new Set(await there.values('task', 'title')).size).toBe(15);
    expect(await there.values('task', 'points', { where: { title: '0' } })).toEqual([1234567.891]);
    await stream.until(15);
    await endedRuns(here, 'noted', 12);
    const lines = await here.values('log', 'line');
    expect(lines).toEqual([...new Set(lines)]);

    // An online publish counts in a temporary table, and builds its index outside a transaction.
    const indexes = () => first.schema().indexes.filter(({ table }) => table === 'task');
    const before = indexes();
    const converted = {
      ...TASK,
      fields: { ...TASK.fields, title: { type: 'number', unique: true } },
    };
    await there.save('object', converted, `package=${ID}&mode=draft`);
    const { commitId } = await there.ok('POST', `/packages/${ID}/publish-drafts`, {});
    expect(await here.verdict('POST', '/data/task', { title: 3 })).toMatch(/^409/);
    expect(indexes()).toHaveLength(before.length + 1);
    await here.revert(ID, commitId);
    expect(indexes()).toEqual(before);
    await expectCleanSessions();

    const books = await bookkeeper(here);
    await eventually(() => there.item('object', 'payment'));
    const statuses = new Set();
    const stop = underLoad(4, async (worker) => {
      const { status } = await books.write(either(worker));
      statuses.add(status);
      if (status !== 200) await sleep(20);
    });
    async function moreWrites() {
      const { length } = books.acknowledged;
      await eventually(() => expect(books.acknowledged.length).toBeGreaterThan(length + 8));
    }
    await moreWrites();
    expect((await books.convert(there)).status).toBe(200);
    await pooler.crash();
    expect(await first.anonymous.verdict('GET', '/ready')).toBe('503 SERVICE_UNAVAILABLE');
    await eventually(() => expect(statuses).toContain(503));
    await pooler.start();
    await moreWrites();
    await stop();
    expect(statuses).toEqual(new Set([200, 503]));
    await books.check(there);

    const again = await listen(
      first.url,
      here,
      { object: 'task' },
      { 'last-event-id': stream.lastId },
    );
    await there.create('task', { title: 'after' });
    await eventually(async () => {
      expect(JSON.stringify(again.events)).toContain('"after"');
      expect(await here.values('log', 'line', { where: { line: 'after' } })).toEqual(['after']);
    });
    // Before the streams are aborted, for which fetch would open connections that a server has to wait for.
    await Promise.all([first, second].map(({ runtime }) => runtime.close()));
  });
});
