import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { change, DEAL, firmWith, TRADE } from '../support/history.js';
import { organization, twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
await app.operator.createPackage(TRADE);
const { a, b } = await twoTenants(app, ['staff']);
const trashOf = async (api, object = 'firm') => (await api.get(`/trash/${object}`)).records;
const restore = (api, id, object = 'firm', body = {}) =>
  api.send('POST', `/trash/${object}/${id}/restore`, body);

it('brings a record back with its id, number, stamps, children and lookups', async () => {
  const api = a.member;
  const [firm, other] = await api.createMany('firm', [{ name: 'Acme' }, { name: 'Other' }]);
  const whole = await a.admin.update('firm', firm.id, { margin: 7 });
  const branch = await api.create('branch', { city: 'Oslo', firm: firm.id });
  const [plain, moved] = await api.createMany(
    'deal',
    Array(2).fill({ buyer: firm.id, rivals: [firm.id, other.id] }),
  );
  const changeId = await change(api, 'DELETE', `/data/firm/${firm.id}`);
  await api.update('deal', moved.id, { buyer: other.id, rivals: [] });

  const { margin, ...shown } = whole;
  expect(await trashOf(api)).toEqual([
    { ...shown, _deleted: { at: expect.any(String), userId: api.id, changeId } },
  ]);
  expect(await trashOf(api, 'branch')).toMatchObject([{ city: 'Oslo' }]);
  expect((await restore(api, branch.id, 'branch')).body.error.message).toContain(
    'Restore that first',
  );

  expect((await restore(api, firm.id)).body.record).toEqual(shown);
  expect([await a.admin.read('firm', firm.id), await api.read('branch', branch.id)]).toEqual([
    whole,
    branch,
  ]);
  expect([await api.read('deal', plain.id), await api.read('deal', moved.id)]).toMatchObject([
    { buyer: firm.id, rivals: [firm.id, other.id] },
    { buyer: other.id, rivals: [firm.id] },
  ]);
  expect([await trashOf(api), (await restore(api, firm.id)).status]).toEqual([[], 404]);
  expect(
    (await api.get(`/data/firm/${firm.id}/history`)).entries.map(({ action }) => action),
  ).toEqual(['restore', 'delete', 'create']);
});

it('shows a deleted record to those who could read it, and pages', async () => {
  const firms = await a.admin.createMany('firm', Array(5).fill({ size: 'secret' }));
  await a.admin.ok('POST', '/data/firm/deleteMany', { ids: firms.slice(0, 3).map(({ id }) => id) });
  for (const { id } of firms.slice(3)) await a.admin.ok('DELETE', `/data/firm/${id}`);
  for (const who of [a.member, b.admin]) {
    expect([
      await trashOf(who),
      (await restore(who, firms[0].id)).status,
      await who.verdict('DELETE', `/trash/firm/${firms[0].id}`),
    ]).toEqual([[], 404, '404 RECORD_NOT_FOUND']);
  }
  const ids = [];
  for (
    let page = { nextCursor: '' };
    page.nextCursor !== null;
    ids.push(...page.records.map(({ id }) => id))
  ) {
    page = await a.admin.get(`/trash/firm?top=2${page.nextCursor && `&cursor=${page.nextCursor}`}`);
  }
  expect(ids).toEqual(firms.map(({ id }) => id).reverse());
});

it('holds no unique value, and refuses a restore that would duplicate one', async () => {
  const { id } = await b.admin.create('firm', { name: 'Once' });
  await b.admin.ok('DELETE', `/data/firm/${id}`);
  await b.admin.create('firm', { name: 'Once' });
  const { status, code } = await restore(b.admin, id);
  expect([status, code]).toEqual([409, 'UNIQUE_VIOLATION']);
});

it('brings back one of several that went together, and empties a lookup whose record is gone', async () => {
  const api = b.admin;
  const firms = await api.createMany('firm', [{}, {}]);
  await api.createMany(
    'branch',
    firms.map(({ id }, at) => ({ city: `Pair ${at}`, firm: id })),
  );
  const deal = await api.create('deal', { buyer: firms[1].id });
  await api.ok('DELETE', `/data/deal/${deal.id}`);
  await api.ok('POST', '/data/firm/deleteMany', { ids: firms.map(({ id }) => id) });
  await restore(api, firms[0].id);
  expect(await api.values('branch', 'city')).toEqual(['Pair 0']);
  expect((await restore(api, deal.id, 'deal')).body).toMatchObject({
    record: { buyer: null },
    plan: { warnings: [{ fields: ['buyer'] }] },
  });
});

it('erases a record, its children and their history, for an admin alone', async () => {
  const { id } = await b.member.create('firm', { name: 'Forget me' });
  await b.member.update('firm', id, { name: 'Forget me too' });
  await b.member.create('branch', { city: 'Forget this', firm: id });
  const deleted = await change(b.member, 'DELETE', `/data/firm/${id}`);
  expect(await b.member.verdict('DELETE', `/trash/firm/${id}`)).toBe('403 PERMISSION_DENIED');
  expect(await b.admin.verdict('DELETE', `/trash/firm/${id}?dryRun=true`)).toBe(
    '400 INVALID_REQUEST',
  );
  expect((await b.admin.ok('DELETE', `/trash/firm/${id}`)).erased).toBe(2);
  expect(JSON.stringify(app.stored().rows)).not.toContain('Forget');
  expect(await b.admin.verdict('POST', `/changes/${deleted}/undo`)).toBe('409 NOTHING_TO_UNDO');
});

it('restores after a rename, a conversion and a removal, and their undo finds the old values', async () => {
  const { operator: api } = await boot();
  await api.createPackage({ ...TRADE, permissions: [] });
  const [firm, odd] = await api.createMany('firm', [{ size: '007', margin: 2 }, { size: 'many' }]);
  await api.ok('POST', '/data/firm/deleteMany', { ids: [firm.id, odd.id] });
  const changed = {
    size: null,
    margin: null,
    staff: { type: 'number', renamedFrom: 'size' },
    tier: { type: 'text', required: true, defaultValue: 'basic' },
  };
  await api.save('object', firmWith(changed), 'force=true');

  expect((await restore(api, firm.id)).body.record).toMatchObject({ staff: 7, tier: 'basic' });
  expect((await restore(api, odd.id)).details.conflicts).toMatchObject([{ fields: ['staff'] }]);
  expect((await restore(api, odd.id, 'firm', { force: true })).body.record.staff).toBeNull();
  await api.ok(
    'POST',
    `/packages/${TRADE.id}/commits/${(await api.commits(TRADE.id))[0].id}/revert?force=true`,
  );
  expect(await api.read('firm', firm.id)).toEqual(firm);
});

it("does not open a deleted record's children to whoever takes its id", async () => {
  const own = await boot();
  await own.operator.createPackage(TRADE);
  await own.operator.create('firm', { id: 'x' });
  const { id } = await own.operator.create('branch', { city: 'Secret', firm: 'x' });
  await own.operator.ok('DELETE', '/data/firm/x');
  const member = await own.member({ sets: ['staff'] });
  await member.create('firm', { id: 'x' });
  expect([await trashOf(member, 'branch'), (await restore(member, id, 'branch')).status]).toEqual([
    [],
    404,
  ]);
});

it('finds what went with a record after its lookup has stopped cascading, and erases it in a removed object', async () => {
  const own = await boot();
  const api = own.operator;
  const deal = (deleteBehavior) => ({
    ...DEAL,
    fields: { ...DEAL.fields, buyer: { ...DEAL.fields.buyer, deleteBehavior } },
  });
  await api.createPackage({
    ...TRADE,
    permissions: [],
    objects: TRADE.objects.with(2, deal('cascade')),
  });
  const [x, y] = await api.createMany('firm', [{}, {}]);
  await api.createMany('deal', [
    { title: 'Back', buyer: x.id },
    { title: 'Forget', buyer: y.id },
  ]);
  await api.ok('POST', '/data/firm/deleteMany', { ids: [x.id, y.id] });
  await api.save('object', deal('set_null'));
  const { commitId } = await api.ok('DELETE', `/packages/${TRADE.id}?force=true`);
  expect(await api.verdict('GET', '/trash/firm')).toMatch(/^404/);
  await api.revert(TRADE.id, commitId);
  await restore(api, x.id);
  expect(await api.values('deal', 'title')).toEqual(['Back']);
  await api.ok('DELETE', '/meta/object/deal?force=true');
  await api.ok('DELETE', `/trash/firm/${y.id}`);
  expect(JSON.stringify(own.stored().rows)).not.toContain('Forget');
});

it('gives a shared record back what its delete did in other organizations', async () => {
  const own = await boot({ env: { OS_TENANCY_POSTURE: 'group' } });
  const api = own.operator;
  const toLand = { type: 'lookup', reference: 'land' };
  const objects = [
    { name: 'land', tenancy: { enabled: false }, fields: {} },
    { name: 'port', fields: { land: { ...toLand, deleteBehavior: 'cascade' } } },
    { name: 'ship', fields: { flag: toLand } },
  ];
  await api.createPackage({ id: 'com.test.lands', objects });
  const organization_id = await organization(own, 'other');
  const { id } = await api.create('land', {});
  await api.create('port', { organization_id, land: id });
  await api.create('ship', { organization_id, flag: id });
  await api.ok('DELETE', `/data/land/${id}`);
  await restore(api, id, 'land');
  expect([await api.values('port', 'land'), await api.values('ship', 'flag')]).toEqual([
    [id],
    [id],
  ]);
});
