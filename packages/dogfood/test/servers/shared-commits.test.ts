import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { start } from '../support/app.js';
import { startPooler } from '../support/pooler.js';
import { DIALECT, SERVER } from '../support/scratch-database.js';
import { signal } from '../support/signal.js';
import { connect } from '../support/sql-client.js';
import { twoTenants } from '../support/tenants.js';

const FIELDS = { code: { type: 'text', unique: true }, size: { type: 'number', max: 100 } };

const WAYS = ['directly', 'behind PgBouncer'];

describe.runIf(DIALECT === 'postgres').each(WAYS)('writes that arrive together, %s', (way) => {
  const hooked = [];
  const handler = ({ input }) => void hooked.push(input.code);
  let pooler, app, a, b, api;
  beforeAll(async () => {
    if (way !== 'directly') pooler = await startPooler(SERVER.url, 3);
    app = await start({
      server: { ...SERVER, pooledUrl: pooler?.url },
      env: { OS_DATABASE_POOL: '1', OS_TENANCY_POSTURE: 'isolated', OS_LOG_LEVEL: 'silent' },
      config: { hooks: [{ object: 'hooked', events: ['beforeInsert'], handler }] },
    });
    const names = ['plain', 'twin', 'contested', 'held', 'hooked', 'ruled', 'keyed', 'cut'];
    await app.operator.createPackage({
      id: 'com.test.together',
      objects: [
        ...names.map((name) => ({ name, fields: FIELDS })),
        { name: 'child', fields: { plain: { type: 'lookup', reference: 'plain' } } },
        { name: 'folder', fields: { parent: { type: 'tree' } } },
        {
          name: 'budget',
          fields: {
            cap: { type: 'number' },
            used: {
              type: 'summary',
              summaryOperations: { object: 'cost', function: 'sum', field: 'size' },
            },
          },
          validations: [{ name: 'cap', type: 'script', condition: 'used > cap', message: 'Over.' }],
        },
        {
          name: 'cost',
          fields: { ...FIELDS, budget: { type: 'master_detail', reference: 'budget' } },
        },
      ],
      permissions: [
        {
          name: 'careful',
          objects: { ruled: { allowRead: true, allowCreate: true } },
          rowLevelSecurity: [{ object: 'ruled', operation: 'insert', check: 'size != 13' }],
        },
      ],
    });
    ({ a, b } = await twoTenants(app, ['careful']));
    api = a.admin;
  });
  afterAll(async () => {
    await app?.stop();
    await pooler?.remove();
  });

  const post = (object, data, by = api, headers = {}) => [
    by,
    'POST',
    `/data/${object}`,
    data,
    headers,
  ];
  const patch = (object, id, data, headers = {}) => [
    api,
    'PATCH',
    `/data/${object}/${id}`,
    data,
    headers,
  ];
  const column = (sql) => app.sql(sql).map((row) => Object.values(row)[0]);

  /** Keeps the one connection for writes busy until all have asked for it, in their order. Gives their verdicts to come. */
  async function arrive(...requests) {
    const { database } = app.runtime.engine.environment;
    const [holding, released] = [signal(), signal()];
    const holder = database.transaction(() => (holding.fire(), released));
    await holding;
    const asked = vi.spyOn(database, 'transaction');
    // A write that seems slow would ask about its user again, and so run alone.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    const verdicts = [];
    for (const [by, ...request] of requests) {
      verdicts.push(by.verdict(...request));
      await vi.waitFor(
        () =>
          expect(asked.mock.calls.filter(([, { party } = {}]) => party)).toHaveLength(
            verdicts.length,
          ),
        { interval: 2, timeout: 10_000 },
      );
    }
    asked.mockRestore();
    released.fire();
    await holder;
    return verdicts;
  }
  const together = async (...requests) => Promise.all(await arrive(...requests));

  it('share a commit within their organization, each with its own change, and a refusal is only its own', async () => {
    const [one, two] = await api.createMany('plain', [{ code: 'one' }, { code: 'two' }]);
    await b.admin.create('twin', {});
    const keyed = post('plain', { code: 'keyed' }, api, { 'idempotency-key': 'k' });
    expect(
      await together(
        post('plain', { code: 'new' }),
        post('plain', { code: 'large', size: 101 }),
        patch('plain', one.id, { size: 1 }),
        patch('plain', two.id, { size: 2 }),
        post('child', { plain: one.id }),
        post('child', { plain: 'missing' }),
        keyed,
        post('plain', { code: 'theirs' }, b.admin),
        post('plain', { code: 'theirs too' }, b.admin),
      ),
    ).toEqual([
      '201',
      '400 VALIDATION_FAILED',
      '200',
      '200',
      '201',
      '400 VALIDATION_FAILED',
      '201',
      '201',
      '201',
    ]);
    expect(await api.verdict(...keyed.slice(1))).toBe('201');
    expect(
      column(`select string_agg(code, ',' order by code) from
        (select xmin::text, code from plain union all select xmin::text, 'child' from child) t group by t.xmin order by 1`),
    ).toEqual(['child,keyed,new,one,two', 'theirs,theirs too']);
    expect(
      column(`select c.size from sys_change c join sys_change_entry e on e.change_id = c.id
        where e.xmin = (select xmin from child)`),
    ).toEqual([1, 1, 1, 1, 1]);
    expect(await api.values('plain', 'size', { where: { id: two.id } })).toEqual([2]);
  });

  it('refuse only the second of two with one unique value', async () => {
    expect(await together(...['x', 'x', 'y'].map((code) => post('twin', { code })))).toEqual([
      '201',
      '409 UNIQUE_VIOLATION',
      '201',
    ]);
    expect(
      column(
        'select code from twin t join sys_change_entry e on e.record_id = t.id where code is not null order by 1',
      ),
    ).toEqual(['x', 'y']);
  });

  it('take turns at one record', async () => {
    const { id, updated_at } = await api.create('contested', { size: 0 });
    const ifMatch = { 'if-match': updated_at };
    expect(
      await together(
        patch('contested', id, { size: 1 }, ifMatch),
        patch('contested', id, { size: 2 }, ifMatch),
        patch('contested', id, { size: 3 }),
        patch('contested', 'missing', { size: 4 }),
      ),
    ).toEqual(['200', '409 CONCURRENT_UPDATE', '200', '404 RECORD_NOT_FOUND']);
    expect(
      column(
        `select former::json ->> 'size' from sys_change_entry where record_id = '${id}' order by seq`,
      ),
    ).toEqual([null, '0', '1']);
  });

  it('cannot break a rule together that each of them keeps', async () => {
    const [one, two] = await api.createMany('folder', [{}, {}]);
    const budget = await api.create('budget', { cap: 10 });
    const verdicts = await together(
      patch('folder', one.id, { parent: two.id }),
      patch('folder', two.id, { parent: one.id }),
      patch('budget', budget.id, { cap: 5 }),
      post('cost', { budget: budget.id, size: 6 }),
    );
    const refused = '400 VALIDATION_FAILED';
    expect(verdicts).toEqual(['200', refused, '200', refused]);
  });

  it('land once under one Idempotency-Key', async () => {
    const keyed = post('keyed', { size: 1 }, api, { 'idempotency-key': 'twice' });
    expect(await together(keyed, keyed, post('keyed', { size: 2 }))).toEqual(Array(3).fill('201'));
    expect(column('select size from keyed order by 1')).toEqual([1, 2]);
  });

  it('do not wait for a record or a unique value that one of them has to wait for', async () => {
    const [busy, free] = await api.createMany('held', [{ code: 'busy' }, { code: 'free' }]);
    const other = await connect(SERVER.url);
    onTestFinished(() => other.close());
    await other.use(column('select current_schema()')[0]);
    for (const [code, slow, end] of [
      ['first', patch('held', busy.id, { size: 1 }), '200'],
      ['second', post('held', { code: 'second' }), '409 UNIQUE_VIOLATION'],
    ]) {
      await other.query(`begin; update held set code = '${code}' where id = '${busy.id}'`);
      const quick = code === 'first' ? patch('held', free.id, { size: 1 }) : post('held', {});
      const [done, waiting] = await arrive(quick, slow);
      expect(await done).toMatch(/^20/);
      await other.query('commit');
      expect(await waiting).toBe(end);
    }
  });

  it('run their hooks once, and pass their row rules', async () => {
    expect(
      await together(
        ...['x', 'x'].map((code) => post('hooked', { code })),
        ...[12, 13].map((size) => post('ruled', { size }, a.member)),
      ),
    ).toEqual(['201', '409 UNIQUE_VIOLATION', '201', '403 PERMISSION_DENIED']);
    expect([hooked, column('select size from ruled')]).toEqual([['x', 'x'], [12]]);
  });

  it('are neither acknowledged nor run again if the connection is lost in their commit', async () => {
    app.sql(`create sequence cuts;
      create function cut_once() returns trigger language plpgsql as $$ begin
        if nextval('cuts') = 1 then perform pg_terminate_backend(pg_backend_pid()), pg_sleep(1); end if;
        return null;
      end $$;
      create constraint trigger cutting after insert on cut initially deferred for each row execute function cut_once()`);
    expect(await together(post('cut', {}), post('cut', {}))).toEqual(
      Array(2).fill('503 SERVICE_UNAVAILABLE'),
    );
    expect(column('select id from cut')).toEqual([]);
  });
});
