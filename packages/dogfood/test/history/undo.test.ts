import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { flow, runsOf } from '../support/flows.js';
import { change, DEAL, firmWith, TRADE } from '../support/history.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
await app.operator.createPackage(TRADE);
const { a, b } = await twoTenants(app, ['staff']);
const undo = (api, id, body = {}) => api.send('POST', `/changes/${id}/undo`, body);

it('takes back an import, leaves a later edit of another field, and can be undone', async () => {
  const api = b.admin;
  const kept = await api.create('firm', { name: 'Kept', size: 'small' });
  const rows = Array.from({ length: 1200 }, (_, at) => `New ${at},huge`);
  const csv = ['name,size', 'Kept,huge', ...rows].join('\n');
  const imported = await change(api, 'POST', '/data/firm/import', {
    format: 'csv',
    csv,
    matchFields: ['name'],
  });
  await api.update('firm', kept.id, { margin: 5 });

  const before = app.stored();
  const plan = await api.plan('POST', `/changes/${imported}/undo`);
  expect(plan).toMatchObject({
    objects: [{ object: 'firm', updated: 1, deleted: 1200 }],
    conflicts: [],
  });
  expect(app.stored()).toEqual(before);

  const { body, headers } = await undo(api, imported, { digest: plan.digest });
  expect(body).toEqual({ changeId: headers.get('x-change-id'), plan });
  expect(await api.query('firm')).toMatchObject([{ name: 'Kept', size: 'small', margin: 5 }]);
  expect((await undo(api, imported)).code).toBe('NOTHING_TO_UNDO');

  await api.ok('POST', `/changes/${body.changeId}/undo`);
  expect((await api.get('/data/firm?size=huge&top=1')).total).toBe(1201);
});

it('names an overlap, writes nothing, and goes past it with force', async () => {
  const [x, y] = await a.admin.createMany('firm', [{ size: 'x' }, { size: 'y' }]);
  const records = [x, y].map(({ id }) => ({ id, data: { size: 'wrong' } }));
  const bulk = await change(a.admin, 'POST', '/data/firm/updateMany', { records });
  const { digest } = await a.admin.plan('POST', `/changes/${bulk}/undo`);
  await a.admin.update('firm', y.id, { size: 'mended' });

  const refused = await undo(a.admin, bulk);
  expect([refused.status, refused.details.conflicts]).toMatchObject([
    409,
    [{ object: 'firm', id: y.id, fields: ['size'] }],
  ]);
  expect((await undo(a.admin, bulk, { force: true, digest })).code).toBe('CHANGE_CONFLICT');
  expect((await a.admin.read('firm', x.id)).size).toBe('wrong');
  await undo(a.admin, bulk, { force: true });
  expect([
    (await a.admin.read('firm', x.id)).size,
    (await a.admin.read('firm', y.id)).size,
  ]).toEqual(['x', 'y']);
});

it('does not remove a record that has been edited, or has got children or lookups, unasked', async () => {
  for (const later of [
    (id) => a.admin.update('firm', id, { size: 'edited' }),
    (id) => a.admin.create('branch', { firm: id }),
    (id) => a.admin.create('deal', { rivals: [id] }),
  ]) {
    const { body, headers } = await a.admin.send('POST', '/data/firm', {});
    await later(body.id);
    expect((await undo(a.admin, headers.get('x-change-id'))).code).toBe('CHANGE_CONFLICT');
    expect(await a.admin.verdict('GET', `/data/firm/${body.id}`)).toBe('200');
  }
});

it('takes back a batch whose records point at each other, and two clicks take it back once', async () => {
  const made = await change(a.member, 'POST', '/batch', {
    operations: [
      { object: 'firm', action: 'create', data: { name: 'Batch' } },
      { object: 'branch', action: 'create', data: { firm: { $ref: 0 } } },
      { object: 'deal', action: 'create', data: { title: 'Batch', buyer: { $ref: 0 } } },
    ],
  });
  const answers = await Promise.all([undo(a.member, made), undo(a.member, made)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await a.member.values('deal', 'title')).not.toContain('Batch');
});

it("is the caller's own write: a member's own changes, under today's permissions and rules", async () => {
  const firm = await a.member.create('firm', { size: 'small' });
  const edit = await change(a.member, 'PATCH', `/data/firm/${firm.id}`, { size: 'big' });
  const theirs = await change(a.admin, 'PATCH', `/data/firm/${firm.id}`, { margin: 1 });
  expect([(await undo(a.member, theirs)).status, (await undo(b.admin, edit)).status]).toEqual([
    404, 404,
  ]);

  const validations = [
    { type: 'script', name: 'no_small', condition: 'size == "small"', message: 'Too small.' },
  ];
  await app.operator.save('object', firmWith({}, { validations }));
  expect((await undo(a.member, edit)).body.error.message).toMatch(
    new RegExp(`${firm.id}.*Too small`),
  );
  await app.operator.save('object', firmWith({}));

  await a.admin.update('firm', firm.id, { owner_id: a.admin.id });
  expect((await undo(a.member, edit)).code).toBe('RECORD_NOT_FOUND');
  expect((await a.admin.read('firm', firm.id)).size).toBe('big');
});

it('holds a member to a state machine, and not someone who may change every record', async () => {
  const own = await boot();
  const validations = [
    {
      type: 'state_machine',
      name: 'grows',
      field: 'size',
      initialStates: ['small'],
      transitions: { small: ['big'] },
    },
  ];
  await own.operator.createPackage({
    ...TRADE,
    objects: TRADE.objects.with(0, firmWith({}, { validations })),
  });
  const member = await own.member({ sets: ['staff'] });
  const { id } = await member.create('firm', { size: 'small' });
  const grown = await change(member, 'PATCH', `/data/firm/${id}`, { size: 'big' });
  const deleted = await change(member, 'DELETE', `/data/firm/${id}`);
  expect([
    (await undo(member, deleted)).status,
    (await undo(member, grown)).status,
    (await undo(own.operator, grown)).status,
  ]).toEqual([200, 400, 200]);
});

it('takes back what a hook wrote once, lets a hook refuse, and starts no flow', async () => {
  const count =
    (by) =>
    async ({ record, previous, records }) => {
      const firm = await records.get('firm', (record ?? previous).buyer);
      if (firm.size === 'frozen') throw new Error('It is frozen.');
      await records.update({ object: 'firm', id: firm.id }, { margin: firm.margin + by });
    };
  const hooks = [
    { object: 'deal', events: ['afterInsert'], handler: count(1) },
    { object: 'deal', events: ['afterDelete'], handler: count(-1) },
  ];
  const { operator: api } = await boot({ config: { hooks } });
  await api.createPackage({
    ...TRADE,
    flows: [flow('gone', { objectName: 'deal', triggerType: 'record-after-delete' }, [])],
  });
  const { id } = await api.create('firm', { margin: 0 });
  const made = await change(api, 'POST', '/data/deal', { buyer: id });
  await api.update('firm', id, { size: 'frozen' });
  expect((await undo(api, made)).body.error.message).toContain('It is frozen.');
  await api.update('firm', id, { size: null });
  expect((await undo(api, made)).status).toBe(200);
  expect([(await api.read('firm', id)).margin, await runsOf(api, 'gone')]).toEqual([0, []]);
});

it('counts the conflicts that it does not name, and its digest knows of every later edit', async () => {
  const { operator: api } = await boot();
  await api.createPackage(TRADE);
  const made = await change(api, 'POST', '/data/firm/createMany', Array(25).fill({}));
  const records = (await api.values('firm', 'id')).map((id) => ({ id, data: { size: 'edited' } }));
  await api.ok('POST', '/data/firm/updateMany', { records });
  const { conflicts, conflictCount, digest } = await api.plan('POST', `/changes/${made}/undo`);
  expect([conflicts.length, conflictCount]).toEqual([20, 25]);
  await api.update('firm', records[0].id, { size: 'edited again' });
  expect((await undo(api, made, { force: true, digest })).body.error.message).toContain(
    'since the plan was made',
  );
});

it("fills a lookup without the caller's right to it only for a record that comes back", async () => {
  const own = await boot();
  await own.operator.createPackage({
    ...TRADE,
    objects: TRADE.objects.with(2, { ...DEAL, sharingModel: 'private' }),
  });
  const member = await own.member({ sets: ['staff'] });
  const firm = await member.create('firm', {});
  const { id } = await own.operator.create('deal', { buyer: firm.id });
  const deleted = await change(member, 'DELETE', `/data/firm/${firm.id}`);
  expect((await undo(member, deleted)).body.plan.objects).toMatchObject([{ object: 'firm' }]);
  expect((await own.operator.read('deal', id)).buyer).toBe(firm.id);
  await own.operator.update('deal', id, { buyer: null });
  await undo(member, deleted);
  expect((await own.operator.read('deal', id)).buyer).toBeNull();
});
