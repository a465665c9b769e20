import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { expect, it } from 'vitest';
import { FIRM, ORDER, script, setting, WORK } from '../support/actions.js';
import { bootShared } from '../support/app.js';
import { flow, runsOf } from '../support/flows.js';
import { join, twoTenants } from '../support/tenants.js';
import { contentOf, upload } from '../support/uploads.js';

const SEND = script(
  'send',
  `${setting("status: 'sent'")}
  await ctx.api.object('firm').insert({ name: 'for ' + ctx.record.name });
  if (ctx.record.name === 'cursed') throw new Error('This one cannot go.');
  return ctx.record.name;`,
  {
    visible: 'record.status == "open" && record.owner_id == os.user.id',
    disabled: 'record.held || record.firm.blocked || record.meta.stop == true',
  },
);
const FIRMS_SEND = script('send', 'return ctx.object', { objectName: 'firm' });

const SHOP = {
  id: 'com.test.shop',
  version: '1.0.0',
  // As protocol 17 compiles it, but for one action that stands only under its object.
  objects: [
    { ...ORDER, actions: [SEND, { name: 'link', type: 'url', target: '/x/${record.name}' }] },
    { ...FIRM, actions: [FIRMS_SEND] },
    {
      name: 'vault',
      fields: { name: { type: 'text' } },
      actions: [{ name: 'crack', type: 'modal', target: 'a_page' }],
    },
  ],
  capabilities: [{ name: 'shop.audit' }],
  hooks: [
    {
      name: 'look',
      object: 'firm',
      events: ['beforeUpdate'],
      condition: 'name == "never"',
      body: { language: 'js', source: 'return', capabilities: ['api.read'] },
    },
  ],
  permissions: [
    {
      name: 'staff',
      isDefault: true,
      objects: { order: WORK, firm: WORK },
      fields: { 'order.held': { readable: false } },
    },
    { name: 'auditor', systemPermissions: ['shop.audit'] },
  ],
  flows: [
    flow(
      'note',
      {},
      [
        ['screen', { fields: [{ name: 'word', type: 'text', required: true }] }],
        ['create_record', { objectName: 'firm', fields: { name: '{name} {tone} {word}' } }],
      ],
      { type: 'screen', variables: ['name', 'tone'].map((name) => ({ name, isInput: true })) },
    ),
    flow(
      'ship',
      {},
      [
        [
          'update_record',
          { objectName: 'order', filter: { id: '{orderId}' }, fields: { status: 'sent' } },
        ],
      ],
      { variables: [{ name: 'orderId', isInput: true }] },
    ),
    flow('almighty', {}, [], { runAs: 'system' }),
  ],
  actions: [
    SEND,
    FIRMS_SEND,
    script('send', 'return ctx.record?.name ?? "global"', { objectName: undefined }),
    script('echo', 'return { ...input, id: input.recordId }', {
      params: [
        { field: 'status', required: true },
        { name: 'count', type: 'number', min: 1, defaultValue: 3 },
        { name: 'firm', type: 'lookup', reference: 'firm' },
        { name: 'pin', type: 'password', minLength: 4 },
        { name: 'serial', type: 'autonumber' },
      ],
    }),
    script('attach', `${setting('slip: input.slip')} return input.slip.name`, {
      runAs: 'system',
      params: [{ name: 'slip', type: 'file', accept: ['.txt'] }],
    }),
    script('peek', 'return ctx.api.object("order").count()'),
    script('hold', `${setting('held: true')} return ctx.api.object("order").count()`, {
      runAs: 'system',
      requiredPermissions: ['shop.audit'],
    }),
    script('tally', 'return input._selectedIds.length', { visible: 'record.status == "open"' }),
    script(
      'sweep',
      "await ctx.api.object('order').update({ status: 'sent' }, { where: { name: ctx.record.name }, multi: true })",
      { visible: 'record.status == "open"' },
    ),
    script('chief', 'return 1', {
      visible: 'os.user.role != "member" && os.user.organizationId == record.organization_id',
      disabled: '!(current_user.role in os.user.roles)',
    }),
    script('typo', 'return 1', { visible: 'record.stauts != "sent"' }),
    { name: 'rename', objectName: 'order', target: 'shout', params: [{ name: 'end' }] },
    { name: 'linger', objectName: 'firm', target: 'linger', params: [{ name: 'other' }] },
    { name: 'lost', objectName: 'order', target: 'nowhere' },
    { name: 'note', objectName: 'order', type: 'flow', target: 'note', params: [{ name: 'tone' }] },
    {
      name: 'ship',
      objectName: 'order',
      type: 'flow',
      target: 'ship',
      recordIdParam: 'orderId',
      visible: 'status == "open"',
    },
    { name: 'almighty', objectName: 'order', type: 'flow', target: 'almighty' },
  ],
};

async function shout({ records, record, input }) {
  const name = record.name.toUpperCase() + input.end;
  return (await records.update({ object: 'order', id: record.id }, { name })).record.name;
}

let beside;
function linger({ input }) {
  beside = me.update('firm', input.other, { name: 'edited' });
  return Promise.race([beside.then(() => 'overtaken'), sleep(200, 'first')]);
}

const app = await bootShared({
  env: { OS_TENANCY_POSTURE: 'group' },
  config: { functions: { shout, linger } },
});
const { operator } = app;
const { a, b } = await twoTenants(app);
const [me, admin] = [a.member, a.admin];
const plan = await operator.plan('POST', '/marketplace/install-local', { manifest: SHOP });
await operator.ok('POST', '/marketplace/install-local', { manifest: SHOP });

const invoke = (who, name, body = {}, headers?) =>
  who.send('POST', `/actions/order/${name}`, body, headers);
const verdict = (who, name, body = {}) => who.verdict('POST', `/actions/order/${name}`, body);
const order = async (name, more = {}, who = me) =>
  (await who.create('order', { name, ...more })).id;
const statusOf = async (id) => (await me.read('order', id)).status;
const firmsFor = (name) => admin.values('firm', 'name', { where: { name: `for ${name}` } });
const undo = (who, { headers }) =>
  who.verdict('POST', `/changes/${headers.get('x-change-id')}/undo`);

it('installs a compiled package, and says who gains an action of the system', () => {
  expect(plan.warnings.map(({ name, code }) => `${name} ${code}`).sort()).toEqual([
    'attach runs_as_system',
    'crack cannot_run',
    'hold runs_as_system',
    'lost missing_function',
    'typo cannot_run',
  ]);
  expect(plan.access.filter(({ kind }) => kind === 'action')).toMatchObject([
    { name: 'attach', change: 'gain', users: 5 },
    { name: 'hold', change: 'gain', users: 1 },
  ]);
});

it("answers the published client's actions, by names that repeat", async () => {
  const logger = Object.fromEntries(
    ['debug', 'info', 'warn', 'error'].map((level) => [level, () => undefined]),
  );
  const { actions } = new ObjectStackClient({ baseUrl: app.url, token: me.token, logger });
  const recordId = await order('first');
  expect(await actions.invoke('order', 'send', { recordId })).toEqual({
    success: true,
    data: 'first',
  });
  expect(await actions.invoke('firm', 'send')).toEqual({ success: true, data: 'firm' });
  expect(await actions.invokeGlobal('send')).toEqual({ success: true, data: 'global' });
  const params = { objectName: 'order' };
  expect((await actions.invokeGlobal('send', { recordId, params })).data).toBe('first');
  expect(await actions.invoke('order', 'send', { recordId })).toEqual({
    success: false,
    error: '"send" is not offered to you for this record.',
  });
  expect(await actions.invoke('order', 'rename', { recordId, params: { end: '!' } })).toEqual({
    success: true,
    data: 'FIRST!',
  });
  expect(await verdict(me, 'link', { recordId })).toBe('400 INVALID_REQUEST');
  expect(await me.verdict('POST', '/actions/vault/crack', {})).toBe('400 INVALID_REQUEST');
  expect([
    await verdict(me, 'chief', { recordId }),
    await verdict(admin, 'chief', { recordId }),
  ]).toEqual(['403 PERMISSION_DENIED', '200']);
  expect(await verdict(me, 'typo', { recordId })).toBe('409 ACTION_DISABLED');
  expect(await verdict(me, 'lost', { recordId })).toBe('400 VALIDATION_FAILED');
  expect(await verdict(me, 'sned')).toBe('404 RESOURCE_NOT_FOUND');
});

it('shows members no code, and no action of an object that is closed to them', async () => {
  const { items } = await me.get('/meta/action');
  expect(items.filter(({ body, name }) => body || name === 'crack')).toEqual([]);
  expect(await me.item('action', 'peek')).toEqual({
    name: 'peek',
    objectName: 'order',
    _packageId: SHOP.id,
  });
  expect((await operator.item('action', 'peek')).body.source).toContain('count()');
});

it('refuses just what it does not offer, however the record is named', async () => {
  const blocked = await me.create('firm', { blocked: true });
  const ids = {
    free: await order('free'),
    sent: await order('sent', { status: 'sent' }),
    held: await order('held'),
    blocked: await order('blocked', { firm: blocked.id }),
    stopped: await order('stopped', { meta: { stop: true } }),
    unshared: await order('unshared', {}, admin),
    foreign: await order('foreign', {}, b.member),
  };
  await operator.update('order', ids.held, { held: true });
  const { actions } = await me.ok('POST', '/actions/order', { recordIds: Object.values(ids) });
  const offered = actions.find(({ name }) => name === 'send');
  const outcomes = {};
  for (const [name, id] of Object.entries(ids).reverse()) {
    const ways = [{ recordId: id }];
    if (name !== 'free') {
      ways.push({ params: { recordId: id } }, { recordIds: [ids.free, id] });
      ways.push({ recordId: ids.free, params: { _selectedIds: [ids.free, id] } });
    }
    const verdicts = new Set();
    for (const body of ways) verdicts.add(await verdict(me, 'send', body));
    outcomes[name] = [offered.records[id], ...verdicts];
  }
  expect(outcomes).toEqual({
    free: ['enabled', '200'],
    sent: ['hidden', '403 PERMISSION_DENIED'],
    held: ['disabled', '409 ACTION_DISABLED'],
    blocked: ['disabled', '409 ACTION_DISABLED'],
    stopped: ['disabled', '409 ACTION_DISABLED'],
    unshared: [undefined, '404 RECORD_NOT_FOUND'],
    foreign: [undefined, '404 RECORD_NOT_FOUND'],
  });
  expect(await verdict(me, 'send')).toBe('400 INVALID_REQUEST');
  expect(await verdict(me, 'hold', { recordId: ids.free })).toBe('403 PERMISSION_DENIED');
  expect(await verdict(me, 'almighty')).toBe('403 PERMISSION_DENIED');
  expect(actions.map(({ name }) => name).join()).toBe(
    'attach,echo,link,lost,note,peek,rename,send,ship,sweep,tally',
  );
  expect(await me.verdict('POST', '/actions/global/send', { recordId: ids.foreign })).toBe(
    '400 INVALID_REQUEST',
  );
  const _selectedIds = [ids.held, ids.blocked, ids.held];
  expect((await invoke(me, 'tally', { params: { _selectedIds } })).body.data).toBe(2);
});

it('checks params as fields, and takes only lookups and files that the caller may read', async () => {
  const recordId = await order('params');
  const [mine, theirs] = [await me.create('firm', {}), await admin.create('firm', {})];
  const faults = async (name, params) =>
    (await invoke(me, name, { recordId, params })).details.fields.map(
      ({ field, code }) => `${field} ${code}`,
    );
  expect(
    (
      await invoke(me, 'echo', {
        recordId,
        params: { status: 'sent', firm: mine.id, objectName: 'x' },
      })
    ).body.data,
  ).toEqual({ status: 'sent', count: 3, firm: mine.id, id: recordId });
  expect(await faults('echo', { count: 'many', firm: theirs.id, extra: 1 })).toEqual([
    'extra unknown_field',
    'status required',
    'count invalid_type',
    'firm reference_not_found',
  ]);
  expect(await faults('echo', { status: 'lost', pin: '123', serial: 'A-1' })).toEqual([
    'status invalid_option',
    'pin min_length',
  ]);

  const slip = await upload(app, me, 'slip.txt');
  const [secret, picture] = [
    await upload(app, admin, 'secret.txt'),
    await upload(app, me, 'a.png'),
  ];
  expect(await faults('attach', { slip: secret })).toEqual(['slip file_not_found']);
  expect(await faults('attach', { slip: { ...picture, name: 'a.txt' } })).toEqual([
    expect.stringMatching(/^slip .*type/),
  ]);
  expect((await invoke(me, 'attach', { recordId, params: { slip: slip.id } })).body.data).toBe(
    'slip.txt',
  );
  expect(await contentOf(app, me, (await me.read('order', recordId)).slip)).toBe('slip.txt');
});

it('lands whole, once, and as one change that can be undone', async () => {
  const [one, two, cursed] = [await order('one'), await order('two'), await order('cursed')];
  const failed = await invoke(me, 'send', { recordIds: [one, cursed] });
  expect(failed.body.error).toMatchObject({
    code: 'ACTION_FAILED',
    message: 'This one cannot go.',
    details: { recordId: cursed },
  });
  expect([await statusOf(one), await firmsFor('one')]).toEqual(['open', []]);

  const twins = [await order('twin'), await order('twin')];
  const swept = await invoke(me, 'sweep', { recordIds: twins });
  expect([swept.status, swept.details.recordId, await statusOf(twins[0])]).toEqual([
    403,
    twins[1],
    'open',
  ]);

  const send = () => invoke(me, 'send', { recordIds: [one, two] }, { 'idempotency-key': 'both' });
  const [first, again] = await Promise.all([send(), send()]);
  expect([first.body.data, again.body.data]).toEqual([
    ['one', 'two'],
    ['one', 'two'],
  ]);
  expect(again.headers.get('x-change-id')).toBe(first.headers.get('x-change-id'));
  expect((await me.get('/changes')).changes[0]).toMatchObject({ cause: 'action', subject: 'send' });
  expect(await undo(me, first)).toBe('200');
  expect([await statusOf(two), await firmsFor('two')]).toEqual(['open', []]);

  const race = await Promise.all([1, 2, 3].map(() => verdict(me, 'send', { recordId: one })));
  expect(race.sort()).toEqual(['200', '403 PERMISSION_DENIED', '403 PERMISSION_DENIED']);
  expect(await firmsFor('one')).toHaveLength(1);
  expect((await invoke(me, 'peek')).headers.get('x-change-id')).toBeNull();
});

it('takes the turn of hooks that read before it locks its record, as a write does, so that the two cannot deadlock', async () => {
  const [one, other] = await me.createMany('firm', [{}, {}]);
  const body = { recordId: one.id, params: { other: other.id } };
  expect(await me.ok('POST', '/actions/firm/linger', body)).toBe('first');
  expect((await beside).name).toBe('edited');
});

it('keeps a script, also of the system, within the organization of its record', async () => {
  const auditor = await app.member({ organizationId: b.id, sets: ['auditor'] });
  await join(app, auditor, a.id);
  const [here, there] = [
    await order('here', { organization_id: b.id }, auditor),
    await order('there', { organization_id: a.id }, auditor),
  ];
  const { actions } = createClient({ url: app.url, token: auditor.token });
  expect(await actions.invoke('order', 'peek', { recordId: there })).toBe(1);
  expect(await verdict(auditor, 'hold', { recordId: there })).toBe('403 PERMISSION_DENIED');
  expect(await verdict(auditor, 'peek', { recordIds: [here, there] })).toBe('400 INVALID_REQUEST');

  const held = await invoke(auditor, 'hold', { recordId: here });
  expect(held.body.data).toBe((await b.admin.query('order')).length);
  const change = await auditor.get(`/changes/${held.headers.get('x-change-id')}`);
  expect(change).toMatchObject({ change: { userId: auditor.id, subject: 'hold' }, records: [] });
  expect(await undo(auditor, held)).toBe('409 NOTHING_TO_UNDO');
  expect(await undo(operator, held)).toBe('200');
  expect((await operator.read('order', here)).held).toBeNull();
});

it('starts a flow once, as a change of its own, and hands over its screen', async () => {
  const recordId = await order('flown');
  const ship = (key) => invoke(me, 'ship', { recordId }, { 'idempotency-key': key });
  const race = await Promise.all([ship('x'), ship('y')]);
  expect(race.map(({ status }) => status).sort()).toEqual([200, 403]);
  const at = race.findIndex(({ status }) => status === 200);
  const again = await ship('xy'[at]);
  expect(again.body).toEqual(race[at].body);
  expect(await runsOf(admin, 'ship')).toMatchObject([{ status: 'completed', recordId }]);
  expect([await undo(me, again), await statusOf(recordId)]).toEqual(['200', 'open']);

  const paused = (await invoke(me, 'note', { recordId, params: { tone: 'kindly' } })).body.data;
  expect(paused).toMatchObject({ status: 'paused', screen: { fields: [{ name: 'word' }] } });
  await me.ok('POST', `/automation/note/runs/${paused.runId}/resume`, {
    inputs: { word: 'thanks' },
  });
  expect(await me.values('firm', 'name')).toContain('flown kindly thanks');
});

it('follows renames, and refuses what would break an action', async () => {
  const options = [{ value: 'new' }, { value: 'old' }];
  const part = {
    name: 'part',
    fields: { state: { type: 'select', options }, code: { type: 'text' } },
  };
  await operator.save('object', part);
  await operator.save('view', { name: 'part.form', object: 'part', viewKind: 'form' });
  const base = { objectName: 'part', visible: 'record.state == "new"' };
  await operator.save(
    'action',
    script('mark', 'return ctx.record.code + input.state', {
      ...base,
      params: [{ field: 'state', defaultValue: 'new' }],
    }),
  );
  await operator.save('action', { ...base, name: 'look', type: 'url', target: '/${record.code}' });
  await operator.save('action', { ...base, name: 'fill', type: 'form', target: 'part.form' });
  const problems = async (type, item) =>
    (await operator.plan('PUT', `/meta/${type}/${item.name}`, item)).problems.map(
      ({ name, path }) => `${name} ${path}`,
    );
  expect(await problems('object', { ...part, fields: { state: part.fields.state } })).toEqual([
    'look target',
  ]);
  expect((await operator.plan('DELETE', '/meta/view/part.form')).problems[0].name).toBe('fill');
  for (const [path, keys] of [
    ['target', { type: 'url', target: 'javascript:alert(1)' }],
    ['target', { type: 'api', target: 'https://elsewhere.example/' }],
    ['target', { type: 'api', target: '/api/v1/auth/admin/create-user' }],
    ['target', { type: 'flow', target: 'none' }],
    ['body.source', { body: { language: 'js', source: '}' } }],
    ['visible', { target: 'shout', objectName: undefined }],
    ['params.0', { target: 'shout', params: [{ name: 'a', type: 'select' }] }],
  ]) {
    expect(await problems('action', { ...base, name: 'bad', ...keys })).toEqual([`bad ${path}`]);
  }

  const stage = {
    type: 'select',
    renamedFrom: 'state',
    options: [{ value: 'fresh', renamedFrom: 'new' }, options[1]],
  };
  const renamed = await operator.save('object', {
    name: 'piece',
    renamedFrom: 'part',
    fields: { stage, sku: { type: 'text', renamedFrom: 'code' } },
  });
  expect(renamed.plan.warnings).toContainEqual(
    expect.objectContaining({ name: 'mark', path: 'body.source' }),
  );
  expect(await operator.item('action', 'mark')).toMatchObject({
    objectName: 'piece',
    visible: 'record.stage == "fresh"',
    params: [{ field: 'stage', defaultValue: 'fresh' }],
  });
  expect((await operator.item('action', 'look')).target).toBe('/${record.sku}');
  expect((await operator.item('action', 'fill')).target).toBe('piece.form');

  await operator.ok('PATCH', `/packages/${SHOP.id}/disable`);
  expect(await me.verdict('POST', '/actions/global/send', {})).toBe('409 ACTION_DISABLED');
  await operator.ok('DELETE', `/marketplace/install-local/${SHOP.id}?force=true`);
  expect(await me.verdict('POST', '/actions/global/send', {})).toBe('404 RESOURCE_NOT_FOUND');
});
