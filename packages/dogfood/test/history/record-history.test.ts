import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { endedRuns, flow } from '../support/flows.js';
import { change, firmWith, moment, TRADE } from '../support/history.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
await app.operator.createPackage(TRADE);
const { a, b } = await twoTenants(app, ['staff']);
const historyOf = async (api, id, query = '') =>
  (await api.get(`/data/firm/${id}/history?${query}`)).entries;

it('gives each write with its differences, newest first, without what is hidden', async () => {
  const { id } = await a.member.create('firm', { name: 'Acme' });
  const edit = await change(a.admin, 'PATCH', `/data/firm/${id}`, { size: 'big', margin: 3 });
  await a.admin.update('firm', id, { margin: 4 });
  await a.admin.update('firm', id, { margin: 4 });

  const seen = await historyOf(a.member, id);
  expect(seen).toEqual([
    {
      changeId: edit,
      at: expect.any(String),
      userId: a.admin.id,
      action: 'update',
      cause: 'request',
      changes: [{ field: 'size', from: null, to: 'big' }],
    },
    expect.objectContaining({
      action: 'create',
      userId: a.member.id,
      changes: [
        { field: 'name', from: null, to: 'Acme' },
        { field: 'number', from: null, to: 'F-01' },
        { field: 'owner_id', from: null, to: a.member.id },
      ],
    }),
  ]);
  expect((await historyOf(a.admin, id))[0].changes).toEqual([{ field: 'margin', from: 3, to: 4 }]);
});

it('takes reading the record, and has no way in', async () => {
  const { id } = await a.admin.create('firm', { name: 'Private' });
  for (const who of [a.member, b.admin]) {
    expect(await who.verdict('GET', `/data/firm/${id}/history`)).toBe('404 RECORD_NOT_FOUND');
  }
  expect(await a.admin.verdict('POST', '/data/sys_change_entry', {})).toBe('404 OBJECT_NOT_FOUND');
  const forged = await change(
    a.admin,
    'PATCH',
    `/data/firm/${id}`,
    { size: 'x' },
    { 'x-change-id': 'mine' },
  );
  expect(forged).not.toBe('mine');
});

it('pages through a history and through the changes', async () => {
  const { id } = await b.admin.create('firm', { margin: 0 });
  for (let margin = 1; margin <= 6; margin++) await b.admin.update('firm', id, { margin });
  const all = async (path, key) => {
    const found = [];
    for (let page = { nextCursor: '' }; page.nextCursor !== null; found.push(...page[key])) {
      page = await b.admin.get(`${path}?top=3${page.nextCursor && `&cursor=${page.nextCursor}`}`);
    }
    return found;
  };
  const entries = await all(`/data/firm/${id}/history`, 'entries');
  expect(entries.map(({ changes }) => changes.find(({ field }) => field === 'margin').to)).toEqual([
    6, 5, 4, 3, 2, 1, 0,
  ]);
  expect((await all('/changes', 'changes')).map((each) => each.id)).toEqual(
    entries.map(({ changeId }) => changeId),
  );
  expect(await b.admin.verdict('GET', `/data/firm/${id}/history?cursor=x`)).toBe(
    '400 INVALID_REQUEST',
  );
});

it("lists an organization's changes to its admins, and a member's own, by user, object and time", async () => {
  const from = await moment();
  const batch = await change(a.member, 'POST', '/batch', {
    operations: ['deal', 'deal', 'firm'].map((object) => ({ object, action: 'create', data: {} })),
  });
  const to = await moment();
  const file = await a.admin.send('POST', '/data/deal/import', {
    format: 'csv',
    csv: 'title\nx\ny',
  });
  const imported = file.headers.get('x-change-id');

  const ids = async (api, query = '') =>
    (await api.get(`/changes?from=${from}&${query}`)).changes.map(({ id }) => id);
  expect([await ids(a.admin), await ids(a.member), await ids(b.admin)]).toEqual([
    [imported, batch],
    [batch],
    [],
  ]);
  for (const query of [`userId=${a.member.id}`, 'object=firm', `to=${to}`]) {
    expect(await ids(a.admin, query)).toEqual([batch]);
  }
  expect(await a.admin.get(`/changes/${batch}`)).toMatchObject({
    change: {
      cause: 'request',
      objects: [
        { object: 'deal', created: 2 },
        { object: 'firm', created: 1 },
      ],
    },
    records: [{ object: 'deal' }, { object: 'deal' }, { object: 'firm', action: 'create' }],
  });
  for (const who of [a.member, b.admin]) {
    expect(await who.verdict('GET', `/changes/${imported}`)).toBe('404 CHANGE_NOT_FOUND');
  }
});

it('logs nothing of what a savepoint takes back, and gives a repeat the first id', async () => {
  const records = [{ data: { name: 'Twin' } }, { data: { name: 'Twin' } }];
  const send = () =>
    change(
      a.admin,
      'POST',
      '/data/firm/batch',
      { operation: 'create', records },
      { 'idempotency-key': 'twins' },
    );
  const id = await send();
  expect(await send()).toBe(id);
  expect((await a.admin.get(`/changes/${id}`)).change.objects).toMatchObject([{ created: 1 }]);
  const dry = await a.admin.send('POST', '/data/deal/import?dryRun=true', {
    format: 'csv',
    csv: 'title\nx',
  });
  expect(dry.headers.get('x-change-id')).toBeNull();
});

it("follows renames and conversions, names a flow's writes, and forgets what is purged", async () => {
  const own = await boot();
  const api = own.operator;
  await api.createPackage({ ...TRADE, permissions: [] });
  const { id } = await api.create('firm', { size: '007', margin: 123456789 });
  await api.update('firm', id, { size: '12', margin: 1 });
  await api.save(
    'object',
    firmWith({ size: null, margin: null, staff: { type: 'number', renamedFrom: 'size' } }),
    'force=true',
  );
  const expected = [{ field: 'staff', from: 7, to: 12 }];
  expect((await historyOf(api, id))[0].changes).toEqual(expected);

  const ids = (await api.get('/meta/_retired')).items.map((item) => item.id);
  await api.ok('POST', '/meta/_retired/purge?force=true', { ids });
  expect((await historyOf(api, id))[0].changes).toEqual(expected);
  expect(JSON.stringify(own.sql('select former from sys_change_entry'))).not.toMatch(
    /007|123456789/,
  );

  const grow = ['update_record', { objectName: 'firm', filter: { id }, fields: { staff: 13 } }];
  await api.save(
    'flow',
    flow('grow', { objectName: 'deal', triggerType: 'record-after-create' }, [grow]),
  );
  await api.create('deal', {});
  await endedRuns(api, 'grow');
  expect((await api.get('/changes')).changes[0]).toMatchObject({ cause: 'flow', subject: 'grow' });
});

it("does not show a deleted record's values to whoever takes its id", async () => {
  const own = await boot();
  await own.operator.createPackage(TRADE);
  await own.operator.create('firm', { id: 'x', name: 'Secret' });
  await own.operator.ok('DELETE', '/data/firm/x');
  const member = await own.member({ sets: ['staff'] });
  await member.create('firm', { id: 'x' });
  expect(await historyOf(member, 'x')).toMatchObject([{ action: 'create', userId: member.id }]);
});
