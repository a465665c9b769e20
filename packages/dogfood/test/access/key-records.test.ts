import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { eventually, flow } from '../support/flows.js';
import { change, listen, moment } from '../support/history.js';
import { hookOf } from '../support/hooks.js';
import { keyOf } from '../support/keys.js';
import { settled } from '../support/mail.js';
import { contentOf, upload } from '../support/uploads.js';

const [text, number] = [{ type: 'text' }, { type: 'number' }];
const to = (reference, type = 'lookup') => ({ type, reference });
const BOTH = ['records:read', 'records:write'];
const DENIED = '403 PERMISSION_DENIED';

const DEAL = {
  name: 'deal',
  fields: {
    name: text,
    note: text,
    paper: { type: 'file' },
    firm: to('firm'),
    firm_name: { type: 'formula', expression: 'record.firm.name' },
    fees: {
      type: 'summary',
      summaryOperations: { object: 'fee', field: 'amount', function: 'max' },
    },
    code: { ...text, readonly: true },
    stage: text,
  },
  validations: [{ type: 'state_machine', field: 'stage', transitions: { hush: ['won'] } }],
};
const script = (name, source, more = {}) => ({
  name,
  objectName: 'deal',
  body: { language: 'js', source, capabilities: ['api.read'] },
  ...more,
});
const PEEK = "return await ctx.api.object('firm').find({})";

const app = await bootShared({ env: { OS_METADATA_WRITABLE: 'api' } });
const api = app.operator;
await api.createPackage({
  id: 'com.test.keys',
  objects: [
    { name: 'firm', fields: { name: text, logo: { type: 'file' } } },
    DEAL,
    {
      name: 'fee',
      sharingModel: 'controlled_by_parent',
      fields: { amount: number, deal: to('deal', 'master_detail') },
    },
    { name: 'trail', fields: { line: text } },
  ],
  hooks: [
    hookOf('trail', 'deal', 'afterInsert', "await object('trail').insert({ line: 'new' });", {
      runAs: 'system',
    }),
  ],
  actions: [script('peek', PEEK), script('mighty', PEEK, { runAs: 'system' })],
  flows: [flow('note', {}, [['create_record', { objectName: 'trail', fields: { line: 'x' } }]])],
  apis: [
    { name: 'note', method: 'POST', path: '/api/v1/apps/k/note', type: 'flow', target: 'note' },
  ],
  permissions: [
    { name: 'staff', objects: { deal: { allowRead: true }, fee: { allowRead: true } } },
  ],
});
const logo = await upload(app, api, 'logo.txt');
const firm = await api.create('firm', { name: 'Hush Ltd', logo });
const deal = await api.create('deal', { name: 'Big', firm: firm.id, stage: 'hush' });
await api.create('fee', { amount: 70707, deal: deal.id });

it('shows a key for some objects nothing of the others, by any door', async () => {
  const key = await keyOf(app, api, BOTH, { objects: ['deal'] });
  const gone = await api.create('firm', { name: 'Hush gone' });
  const ofFirm = await change(api, 'DELETE', `/data/firm/${gone.id}`);
  const mixed = await change(api, 'POST', '/batch', {
    operations: ['deal', 'firm'].map((object) => ({ object, action: 'create', data: {} })),
  });
  const stream = await listen(app.url, key, { object: 'deal' });
  const dataset = (object, field) => ({
    dataset: {
      object,
      dimensions: [{ name: 'by', field }],
      measures: [{ name: 'n', aggregate: 'count' }],
    },
    selection: { dimensions: ['by'], measures: ['n'] },
  });
  const doors = [
    [403, 'GET', '/data/firm'],
    [403, 'GET', '/data/sys_user'],
    [403, 'GET', `/data/firm/${firm.id}/history`],
    [403, 'GET', `/data/firm/${firm.id}/shares`],
    [403, 'GET', `/data/firm/${firm.id}/approvals`],
    [403, 'GET', '/data/firm/export?format=json'],
    [403, 'POST', '/data/firm/import', { rows: [{ name: 'x' }] }],
    [403, 'GET', '/trash/firm'],
    [403, 'POST', `/trash/firm/${gone.id}/restore`],
    [403, 'GET', '/realtime?object=firm'],
    [403, 'POST', '/batch', { operations: [{ object: 'firm', action: 'create' }] }],
    [403, 'GET', '/data/deal?fees=70707'],
    [403, 'GET', '/data/deal?sort=firm_name'],
    [403, 'DELETE', `/data/deal/${deal.id}`],
    [404, 'GET', `/changes/${ofFirm}`],
    [403, 'POST', `/changes/${mixed}/undo`],
    [403, 'POST', '/analytics/dataset/query', dataset('firm', 'name')],
    [403, 'POST', '/actions/deal/peek', {}],
    [403, 'POST', '/actions/deal/mighty', {}],
    [403, 'POST', '/apps/k/note', {}],
    // Its user has uploaded the firm's logo today.
    [400, 'POST', '/data/deal', { paper: firm.logo.id }],
    [404, 'GET', `/storage/upload/chunked/${firm.logo.id}/progress`],
    [200, 'GET', '/data/deal?expand=firm,owner_id'],
    [200, 'GET', '/data/deal?select=firm.name,owner_id.email'],
    [200, 'GET', '/data/deal/export?format=json&labels=true'],
    [200, 'GET', `/data/deal/${deal.id}/history`],
    [200, 'POST', '/analytics/dataset/query', dataset('deal', 'firm')],
    [200, 'PATCH', `/data/deal/${deal.id}?expand=firm`, { note: 'seen' }],
  ];
  for (const [status, method, path, body] of doors) {
    const answer = await key.send(method, path, body);
    expect([path, answer.status], JSON.stringify(answer.body)).toEqual([path, status]);
    expect(JSON.stringify(answer.body), path).not.toMatch(/Hush|70707|@/);
  }
  expect(JSON.stringify(await stream.until(1))).not.toMatch(/Hush|70707/);
  for (const query of [
    { where: { 'firm.name': 'Hush Ltd' } },
    { where: { fee: { $some: { amount: 70707 } } } },
  ]) {
    expect([(await api.query('deal', query)).length, await key.query('deal', query)]).toEqual([
      1,
      [],
    ]);
  }
  expect(await key.query('deal', { search: 'Hush Ltd' })).toEqual([]);
  expect(await contentOf(app, key, firm.logo)).toBe(404);
  const { changes } = await key.get('/changes');
  expect(new Set(changes.flatMap(({ objects }) => objects.map(({ object }) => object)))).toEqual(
    new Set(['deal']),
  );
  expect((await key.get(`/changes/${mixed}`)).records).toMatchObject([{ object: 'deal' }]);
  expect(Object.keys((await key.get('/auth/me/permissions')).objects)).toEqual(['deal']);
  expect((await key.ok('POST', '/actions/deal', {})).actions).toMatchObject([{ name: 'peek' }]);
});

it("lets such a key do its work: lookups, the app's hooks, and children without their parent", async () => {
  const key = await keyOf(app, api, BOTH, { objects: ['deal'] });
  const before = (await api.query('trail')).length;
  const made = await change(key, 'POST', '/data/deal', { firm: firm.id });
  expect(await api.query('trail')).toHaveLength(before + 1);
  expect(await key.verdict('POST', `/changes/${made}/undo`)).toBe('200');

  const paper = await upload(app, key, 'offer.txt');
  await key.create('deal', { paper });
  expect(await contentOf(app, key, (await key.create('deal', { paper })).paper)).toBe('offer.txt');

  const member = await app.member({ sets: ['staff'] });
  const own = await api.create('deal', { owner_id: member.id });
  await api.create('fee', { amount: 1, deal: own.id });
  const fees = await keyOf(app, member, ['records:read', 'metadata:read'], { objects: ['fee'] });
  expect(await fees.values('fee', 'amount')).toEqual([1]);
  expect((await fees.item('object', 'deal')).name).toBe('deal');

  const wide = await keyOf(app, api, BOTH);
  const grant = { user_id: member.id, permission_set: 'staff', valid_from: '2999-01-01T00:00:00Z' };
  expect(await wide.verdict('POST', '/data/sys_user_permission_set', grant)).toBe(DENIED);
  expect(await wide.verdict('POST', '/data/sys_team', { name: 'Mine' })).toBe(DENIED);
  expect(await wide.verdict('POST', '/apps/k/note', {})).toBe('200');
});

it('tells a key that only writes nothing but ids', async () => {
  const key = await keyOf(app, api, ['records:write']);
  const { id } = deal;
  const path = `/data/deal/${id}`;
  expect(Object.keys(await key.create('deal', { name: 'Blind' }))).toEqual(['id']);
  const update = { id, data: { note: 'blind' } };
  for (const [method, target, body] of [
    ['PATCH', `${path}?expand=firm&select=name,firm.name`, update.data],
    ['POST', '/data/deal/updateMany', { records: [update] }],
    ['POST', '/batch', { operations: [{ object: 'deal', action: 'update', ...update }] }],
  ]) {
    expect(JSON.stringify(await key.ok(method, target, body))).not.toMatch(/Big|hush|70707/i);
  }
  expect((await api.read('deal', id)).note).toBe('blind');
  const moved = await key.send('PATCH', path, { stage: 'lost' });
  expect([moved.code, /hush/.test(JSON.stringify(moved.body))]).toEqual([
    'VALIDATION_FAILED',
    false,
  ]);
  // For anyone who reads, a right guess at a read-only field passes.
  expect([
    await api.verdict('PATCH', path, { fees: 70707 }),
    await key.verdict('PATCH', path, { fees: 70707 }),
  ]).toEqual(['200', '400 VALIDATION_FAILED']);

  const again = ['PATCH', path, { note: 'twice' }, { 'idempotency-key': 'theirs' }];
  await api.ok(...again);
  expect((await key.send(...again)).code).toBe('IDEMPOTENCY_KEY_REUSED');
});

it('takes back all that a key has done as one change, and keeps what others did meanwhile', async () => {
  const key = await keyOf(app, api, BOTH);
  const [a, b, c] = await api.createMany(
    'deal',
    ['a', 'b', 'c'].map((name) => ({ name })),
  );
  const state = async () =>
    (await api.query('deal', { where: { created_at: { $gte: a.created_at } } }))
      .map(({ name, note }) => `${name} ${note}`)
      .sort();
  await key.update('deal', b.id, { note: 'early' });
  const since = await moment();
  await key.update('deal', a.id, { name: 'a1' });
  await api.update('deal', a.id, { note: 'between' });
  await key.update('deal', a.id, { name: 'a2' });
  await key.update('deal', b.id, { name: 'b1' });
  await key.ok('DELETE', `/data/deal/${c.id}`);
  await key.create('deal', { name: 'd' });
  await key.ok('POST', '/automation/note/trigger', {});
  await api.update('deal', b.id, { note: 'after' });
  await api.ok('DELETE', `/keys/${key.id}`);

  const { entries } = await api.get(`/data/deal/${a.id}/history`);
  expect(entries.map((entry) => entry.key)).toEqual([key.named, undefined, key.named, undefined]);
  expect((await api.get('/trash/deal')).records[0]._deleted.key).toEqual(key.named);
  const { changes } = await api.get(`/changes?keyId=${key.id}`);
  expect(changes.map((each) => each.key)).toEqual(Array(7).fill(key.named));

  const undo = `/keys/${key.id}/undo`;
  expect(await (await app.member()).verdict('POST', undo, {})).toBe('404 RESOURCE_NOT_FOUND');
  const [left, plan] = [await state(), await api.plan('POST', undo, { since })];
  expect(plan).toMatchObject({
    objects: [
      { object: 'deal', updated: 2, deleted: 1, restored: 1 },
      { object: 'trail', deleted: 2 },
    ],
    conflicts: [],
  });
  const { changeId } = await api.ok('POST', undo, { since, digest: plan.digest });
  expect(await state()).toEqual(['a between', 'b after', 'c null']);
  expect(await api.verdict('POST', undo, { since })).toMatch(/NOTHING_TO_UNDO/);
  await api.ok('POST', `/changes/${changeId}/undo`);
  expect(await state()).toEqual(left);

  // Further back, it meets a field that someone else has written since.
  const refused = await api.send('POST', undo, {});
  expect([refused.code, refused.details.conflicts]).toMatchObject([
    'CHANGE_CONFLICT',
    [{ id: b.id, fields: ['note'] }],
  ]);
  expect(await state()).toEqual(left);
});

it("names the key in the work that its writes set off, which only an admin's undo takes back", async () => {
  const later = "await object('trail').insert({ line: 'later' });";
  const noting = [['create_record', { objectName: 'trail', fields: { line: 'later' } }]];
  await api.createPackage({
    id: 'com.test.leads',
    objects: [{ name: 'lead', fields: { name: text } }],
    hooks: [hookOf('later', 'lead', 'afterInsert', later, { async: true, runAs: 'system' })],
    flows: [
      flow('later', { objectName: 'lead', triggerType: 'record-after-create' }, noting, {
        runAs: 'system',
      }),
    ],
    permissions: [
      {
        name: 'seller',
        objects: { lead: { allowRead: true, allowCreate: true, allowDelete: true } },
      },
    ],
  });
  const member = await app.member({ sets: ['seller'] });
  const key = await keyOf(app, member, ['records:write'], { objects: ['lead'] });
  await key.create('lead', {});
  await eventually(async () =>
    expect((await api.get(`/changes?keyId=${key.id}`)).changes).toHaveLength(3),
  );
  const undone = async (who) => (await who.ok('POST', `/keys/${key.id}/undo`, {})).plan.objects;
  expect(await undone(member)).toMatchObject([{ object: 'lead', deleted: 1 }]);
  expect(await undone(api)).toMatchObject([{ object: 'trail', deleted: 2 }]);
});

it("holds the hooks and flows that run as a key's user to its objects, also once it is revoked", async () => {
  const copy = (line) =>
    `if ((ctx.record ?? ctx.input).name === '${line}') await object('log').insert({ line: '${line}' });`;
  const noting = (name, objectName, fields, more) =>
    flow(
      name,
      { objectName, triggerType: 'record-after-create' },
      [['create_record', { objectName: fields.line ? 'log' : 'relay', fields }]],
      more,
    );
  await api.createPackage({
    id: 'com.test.orders',
    objects: ['order', 'relay', 'log'].map((name) => ({
      name,
      fields: { name: text, line: text },
    })),
    hooks: [
      hookOf('look', 'order', 'beforeInsert', "await object('order').find({});"),
      hookOf('at_once', 'order', 'afterInsert', copy('at once')),
      hookOf('queued', 'order', 'afterInsert', copy('queued'), { async: true }),
    ],
    flows: [
      noting('direct', 'order', { line: 'direct' }),
      noting('pass_on', 'order', { name: 'x' }, { runAs: 'system' }),
      noting('passed_on', 'relay', { line: 'passed on' }),
    ],
  });
  async function linesBy(objects) {
    const key = await keyOf(app, api, ['records:write'], { objects });
    const verdicts = [];
    for (const name of ['at once', 'queued']) {
      verdicts.push(await key.verdict('POST', '/data/order', { name }));
    }
    await api.ok('DELETE', `/keys/${key.id}`);
    await settled(app);
    return [verdicts, [...new Set(await api.values('log', 'line'))].sort()];
  }
  expect(await linesBy(['order', 'relay'])).toEqual([[DENIED, '201'], []]);
  expect(await api.query('relay')).toHaveLength(1);
  expect(await linesBy(['order', 'relay', 'log'])).toEqual([
    ['201', '201'],
    ['at once', 'direct', 'passed on', 'queued'],
  ]);
});

it("keeps a key's objects through a rename, and does not hand it a namesake", async () => {
  const memo = { name: 'memo', fields: { name: text } };
  await api.save('object', memo);
  const key = await keyOf(app, api, ['records:read'], { objects: ['memo'] });
  await api.save('object', { ...memo, name: 'jotting', renamedFrom: 'memo' });
  await api.save('object', { ...memo, name: 'jotting' });
  await api.save('object', memo);
  expect((await key.get('/auth/me/permissions')).key.objects).toEqual(['jotting']);
  expect([
    await key.verdict('GET', '/data/jotting'),
    await key.verdict('GET', '/data/memo'),
  ]).toEqual(['200', DENIED]);
});
