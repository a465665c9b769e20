import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { eventually, flow, runsOf } from '../support/flows.js';
import { change, firmWith, listen, moment, TRADE } from '../support/history.js';
import { SERVER } from '../support/scratch-database.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
const COUNTRY = {
  name: 'country',
  tenancy: { enabled: false },
  sharingModel: 'public_read_write',
  fields: {},
};
await app.operator.createPackage({ ...TRADE, objects: [...TRADE.objects, COUNTRY] });
const { a, b } = await twoTenants(app, ['staff']);
const rewind = (api, body) => api.send('POST', '/changes/rewind', body);
const recordsOf = (api) =>
  Promise.all(
    TRADE.objects.map(async ({ name }) =>
      (await api.query(name)).map(({ updated_at, updated_by, ...record }) => record),
    ),
  );

it('returns one organization to a moment, with a plan and force, and can be undone', async () => {
  const [kept, lost] = await a.member.createMany('firm', [{ name: 'Kept' }, { name: 'Lost' }]);
  await a.member.create('branch', { firm: lost.id });
  const deal = await a.member.create('deal', { buyer: lost.id });
  const [to, then] = [await moment(), await recordsOf(a.admin)];

  await a.member.ok('DELETE', `/data/firm/${lost.id}`);
  const heir = await a.member.create('firm', { name: 'Lost' });
  await a.member.update('deal', deal.id, { buyer: heir.id });
  for (const size of ['1', '2', '3']) await a.admin.update('firm', kept.id, { size });
  await b.admin.create('firm', { name: 'Neighbour' });
  const newcomer = await app.member({ organizationId: a.id, sets: ['staff'] });
  await app.operator.save(
    'flow',
    flow('on_firm', { objectName: 'firm', triggerType: 'record-after-create' }, []),
  );
  const [now, theirs] = [await recordsOf(a.admin), await recordsOf(b.admin)];

  expect((await rewind(a.member, { to, force: true })).status).toBe(403);
  const { code, details } = await rewind(a.admin, { to });
  expect([code, details.plan.objects]).toMatchObject([
    'DESTRUCTIVE_CHANGE',
    [
      { object: 'branch', restored: 1 },
      { object: 'deal', updated: 1 },
      { object: 'firm', updated: 1, deleted: 1, restored: 1 },
    ],
  ]);
  expect(await a.admin.plan('POST', '/changes/rewind', { to })).toEqual(details.plan);
  expect(await recordsOf(a.admin)).toEqual(now);

  const { changeId } = (await rewind(a.admin, { to, force: true })).body;
  expect([
    await recordsOf(a.admin),
    await recordsOf(b.admin),
    await runsOf(a.admin, 'on_firm'),
  ]).toEqual([then, theirs, []]);
  expect(await newcomer.verdict('POST', '/data/deal/query', {})).toBe('200');
  await a.admin.ok('POST', `/changes/${changeId}/undo`);
  expect(await recordsOf(a.admin)).toEqual(now);
});

it('rewinds some objects alone, and never what all tenants share', async () => {
  const to = await moment();
  await b.admin.create('deal', { title: 'Goes' });
  await b.admin.create('firm', { name: 'Stays' });
  await app.operator.create('country', {});
  await rewind(b.admin, { to, objects: ['deal'], force: true });
  expect([await b.admin.values('deal', 'title'), await b.admin.values('firm', 'name')]).toEqual([
    [],
    ['Neighbour', 'Stays'],
  ]);
  expect((await rewind(app.operator, { to, objects: ['country'], force: true })).status).toBe(400);
  expect((await rewind(app.operator, { to, force: true })).body.changeId).toBeNull();
});

it('lets two records have the unique values back that they have swapped', async () => {
  const [x, y] = await b.admin.createMany('firm', [{ name: 'X' }, { name: 'Y' }]);
  const [to, then] = [await moment(), await recordsOf(b.admin)];
  for (const [{ id }, name] of [
    [x, 'Z'],
    [y, 'X'],
    [x, 'Y'],
  ]) {
    await b.admin.update('firm', id, { name });
  }
  const stream = await listen(app.url, b.admin, { object: 'firm' });
  const { plan } = await b.admin.ok('POST', '/changes/rewind', { to, force: true });
  expect([await recordsOf(b.admin), plan.objects[0].updated]).toEqual([then, 2]);
  expect((await stream.until(2)).map(({ record }) => record.name).sort()).toEqual(['X', 'Y']);
});

it('refuses a moment that is no moment, in the future, or before the history began', async () => {
  const codes = [];
  for (const to of ['yesterday', '2999-01-01', '2001-01-01']) {
    codes.push((await rewind(a.admin, { to, force: true })).code);
  }
  expect(codes).toEqual(['INVALID_REQUEST', 'INVALID_REQUEST', 'NOT_IN_HISTORY']);
});

it('clears away what is past the retention, in batches, and refuses what it no longer covers', async () => {
  const own = await boot();
  const api = own.operator;
  await api.createPackage(TRADE);
  const stream = await listen(own.url, api, { object: 'deal' });
  stream.close();
  const old = [await change(api, 'POST', '/data/deal/createMany', Array(700).fill({}))];
  const [{ id }] = await api.query('deal', { limit: 1 });
  old.push(await change(api, 'DELETE', `/data/deal/${id}`));
  const recent = await change(api, 'POST', '/data/firm', {});
  const ago = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
  // This blocks the event loop, and so would wait for ever for a row that the app is working on.
  await own.runtime.close();
  own.sql('update sys_change_log set since = ?', ago(100));
  own.sql('update sys_change set "at" = ? where id in (?, ?)', ago(8), ...old);
  await own.restart();
  expect((await api.get('/trash/deal')).records).toHaveLength(1);

  await own.restart({ env: { OS_HISTORY_DAYS: '7' } });
  expect([
    (await api.get('/trash/deal')).records,
    await api.verdict('POST', `/changes/${old[0]}/undo`),
  ]).toEqual([[], '404 CHANGE_NOT_FOUND']);
  await eventually(() =>
    expect(own.sql('select change_id from sys_change_entry')).toEqual([{ change_id: recent }]),
  );
  await own.restart();
  expect((await rewind(api, { to: ago(9), force: true })).code).toBe('NOT_IN_HISTORY');
  expect(
    (await listen(own.url, api, { object: 'deal' }, { 'last-event-id': stream.lastId })).status,
  ).toBe(410);
  expect((await api.plan('POST', '/changes/rewind', { to: ago(6) })).objects).toMatchObject([
    { deleted: 1 },
  ]);
});

it('logs nothing while it is off, and begins anew afterwards', async () => {
  const own = await boot();
  const api = own.operator;
  await api.createPackage(TRADE);
  const to = await moment();
  const { id } = await api.create('firm', { size: 'before' });
  await own.restart({ env: { OS_HISTORY_DAYS: 'off' } });
  expect(await change(api, 'PATCH', `/data/firm/${id}`, { size: 'unseen' })).toBeNull();
  expect(await api.verdict('GET', '/changes')).toBe('410 NOT_IN_HISTORY');
  await own.restart();
  expect([
    (await rewind(api, { to, force: true })).code,
    (await api.get(`/data/firm/${id}/history`)).entries,
  ]).toEqual(['NOT_IN_HISTORY', []]);
});

it("refuses a value that today's type cannot hold, whatever the types in between", async () => {
  const { operator: api } = await boot();
  await api.createPackage(TRADE);
  const { id } = await api.create('firm', { size: 'many' });
  const to = await moment();
  await api.update('firm', id, { size: '3' });
  await api.save('object', firmWith({ size: { type: 'number' } }));
  expect((await rewind(api, { to, force: true })).details).toEqual({
    object: 'firm',
    id,
    fields: ['size'],
  });
  await api.save('object', firmWith({ size: { type: 'textarea' } }));
  await rewind(api, { to, force: true });
  expect((await api.read('firm', id)).size).toBe('many');
});

it.runIf(SERVER)('leaves whole a change that commits while it runs', async () => {
  const meanwhile = [];
  const hooks = [{ object: 'deal', events: ['beforeInsert'], handler: () => meanwhile.pop()?.() }];
  const { operator: api } = await boot({ config: { hooks } });
  await api.createPackage(TRADE);
  const [firm, deal] = [await api.create('firm', { size: 'old' }), await api.create('deal', {})];
  const to = await moment();
  await api.update('firm', firm.id, { size: 'wrong' });
  await api.ok('DELETE', `/data/deal/${deal.id}`);
  const write = (data) => async () => {
    const operations = [
      { object: 'firm', action: 'update', id: firm.id, data },
      { object: 'branch', action: 'create', data: { firm: firm.id } },
    ];
    await api.ok('POST', '/batch', { operations });
  };

  meanwhile.push(write({ size: 'raced' }));
  expect((await rewind(api, { to, force: true })).body.error.message).toContain(
    'while the rewind ran',
  );
  meanwhile.push(write({ margin: 1 }));
  await api.ok('POST', '/changes/rewind', { to, force: true });
  expect([await api.read('firm', firm.id), await api.query('branch')]).toMatchObject([
    { size: 'old', margin: 1 },
    [{}],
  ]);
});
