import { describe, expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { change, moment } from '../support/history.js';
import { hookOf } from '../support/hooks.js';

const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const [text, number] = [{ type: 'text' }, { type: 'number' }];
const object = (name, fields, more = {}) => ({
  name,
  sharingModel: 'public_read_write',
  fields,
  ...more,
});
const undo = (api, id, body = {}) => api.send('POST', `/changes/${id}/undo`, body);

async function appWith(objects, granted, hooks = []) {
  const app = await boot({ config: { hooks } });
  const permissions = [
    { name: 'staff', objects: Object.fromEntries(granted.map((name) => [name, ALL])) },
  ];
  await app.operator.createPackage({ id: 'com.test.rules', objects, permissions });
  return { api: app.operator, member: await app.member({ sets: ['staff'] }) };
}

const invoices = (condition) => [
  object(
    'invoice',
    {
      state: text,
      cap: number,
      total: {
        type: 'summary',
        summaryOperations: { object: 'line', function: 'sum', field: 'amount' },
      },
    },
    {
      validations: [{ type: 'script', name: 'adds_up', condition, message: 'It does not add up.' }],
    },
  ),
  object('line', { amount: number, invoice: { type: 'master_detail', reference: 'invoice' } }),
];

it('lets hooks judge a merge, so that no undo brings back an approval of other values', async () => {
  const revoke = {
    object: 'claim',
    events: ['beforeUpdate'],
    handler: ({ input }) => void (input.approved = input.note === 'approve'),
  };
  const claim = object('claim', {
    note: text,
    amount: number,
    approved: { type: 'boolean', readonly: true },
  });
  const { api, member } = await appWith([claim], ['claim'], [revoke]);
  const { id } = await member.create('claim', { amount: 1 });
  await api.update('claim', id, { note: 'approve' });
  await undo(member, await change(member, 'PATCH', `/data/claim/${id}`, { note: 'typo' }));
  expect(await api.read('claim', id)).toMatchObject({ amount: 1, approved: true });

  await api.update('claim', id, { note: 'fine' });
  await api.update('claim', id, { note: 'approve' });
  const edit = await change(member, 'PATCH', `/data/claim/${id}`, { amount: 2 });
  await member.update('claim', id, { note: 'other' });
  expect((await undo(member, edit)).body.plan.objects).toMatchObject([{ updated: 1 }]);
  expect(await api.read('claim', id)).toMatchObject({ amount: 1, note: 'other', approved: false });
});

it("keeps what hooks count right through a restore and a member's undo, whatever was counted since", async () => {
  const count =
    (by) =>
    async ({ records }) => {
      const { left } = await records.get('stock', 'all');
      await records.update({ object: 'stock', id: 'all' }, { left: left + by });
    };
  const hooks = [
    { object: 'sale', events: ['afterInsert'], handler: count(-1) },
    { object: 'sale', events: ['afterDelete'], handler: count(1) },
  ];
  const { api, member } = await appWith(
    [object('stock', { left: number }), object('sale', {})],
    ['sale'],
    hooks,
  );
  await api.create('stock', { id: 'all', left: 10 });
  const left = async () => (await api.read('stock', 'all')).left;
  const made = await change(member, 'POST', '/data/sale', {});
  const { id } = await member.create('sale', {});
  await member.ok('DELETE', `/data/sale/${id}`);
  await member.ok('POST', `/trash/sale/${id}/restore`);
  expect(await left()).toBe(8);
  expect((await undo(member, made)).body.plan).toMatchObject({
    objects: [{ object: 'sale' }],
    conflicts: [],
  });
  expect(await left()).toBe(9);
});

describe("a member's undo of a write whose hooks added records", async () => {
  const app = await bootShared();
  const api = app.operator;
  const toSale = { type: 'lookup', reference: 'sale' };
  await api.createPackage({
    id: 'com.test.added',
    objects: [
      object('sale', { text }),
      object('note', { text, sale: toSale, about: { type: 'lookup', reference: 'note' } }),
      object('chore', { sale: { ...toSale, required: true } }),
      object('ledger', { amount: number }),
      object('audit', {}),
    ],
    permissions: [{ name: 'staff', objects: { sale: ALL, note: ALL, chore: ALL, ledger: ALL } }],
  });
  const member = await app.member({ sets: ['staff'] });
  const [NOTE, CHORE] = ['note', 'chore'].map(
    (name) => `if (ctx.result) await object('${name}').insert({ sale: ctx.result.id });`,
  );
  const BOOK = `await object('ledger').insert({ amount: ctx.result ? 1 : -1 });`;
  const hook = (name, source) =>
    api.save('hook', hookOf(name, name, 'afterInsert afterDelete', source, { runAs: 'system' }));
  const counts = (...names) =>
    Promise.all(names.map(async (name) => (await api.query(name)).length));
  const balance = async () => (await api.values('ledger', 'amount')).reduce((a, b) => a + b, 0);
  async function sell(source) {
    await hook('sale', source);
    return change(member, 'POST', '/data/sale', {});
  }
  const warningsOf = async (id) =>
    (await member.ok('POST', `/changes/${id}/undo`, {})).plan.warnings.map(
      ({ object, message }) => `${object} ${/stays|goes/.exec(message)}`,
    );

  it('deletes them, even where they stand in the way, and its own undo adds them once', async () => {
    const id = await sell(`${NOTE} ${CHORE} await object('audit').insert({});`);
    const { digest, warningCount } = await member.plan('POST', `/changes/${id}/undo`, {});
    const { changeId } = (await undo(member, id, { digest })).body;
    expect([warningCount, await counts('sale', 'note', 'chore', 'audit')]).toEqual([
      2,
      [0, 0, 0, 2],
    ]);
    expect(await warningsOf(changeId)).toEqual([]);
    expect(await counts('sale', 'note', 'chore', 'audit')).toEqual([1, 1, 1, 3]);
  });

  it('leaves to the hooks an object that they write in answer', async () => {
    expect([await warningsOf(await sell(NOTE + BOOK)), await balance()]).toEqual([
      ['note goes'],
      0,
    ]);
  });

  it('leaves all, and names what the member can read, if the member cannot delete one', async () => {
    const id = await sell(`${NOTE} if (ctx.result) await object('audit').insert({});`);
    expect([await warningsOf(id), await counts('note', 'audit')]).toEqual([['note stays'], [2, 4]]);
  });

  it.each([
    ['edited', (id) => api.update('note', id, { text: 'Mine.' })],
    ['pointed at', (about) => api.create('note', { about })],
  ])('leaves one that has been %s since', async (_, touch) => {
    const id = await sell(NOTE);
    await touch((await api.values('note', 'id')).at(-1));
    expect(await warningsOf(id)).toEqual(['note stays']);
  });

  it('takes nothing back twice', async () => {
    await hook('note', BOOK);
    const warnings = await warningsOf(await sell(NOTE));
    expect([warnings, await balance()]).toEqual([['ledger stays', 'note stays'], 1]);
  });
});

it('judges rules on roll-ups once the whole family is back', async () => {
  const { api } = await appWith(invoices('state == "posted" && total != cap'), []);
  const { id } = await api.create('invoice', { cap: 30 });
  const lines = await api.createMany(
    'line',
    [10, 20].map((amount) => ({ invoice: id, amount })),
  );
  await api.update('invoice', id, { state: 'posted' });
  const to = await moment();
  await api.ok('DELETE', `/data/invoice/${id}`);
  await api.ok('POST', `/trash/invoice/${id}/restore`);

  await api.update('invoice', id, { state: 'open' });
  const edit = await change(api, 'PATCH', `/data/line/${lines[0].id}`, { amount: 5 });
  await api.update('line', lines[1].id, { amount: 25 });
  await api.update('invoice', id, { state: 'posted' });
  expect((await undo(api, edit)).body.error.message).toContain('It does not add up.');
  await api.ok('POST', '/changes/rewind', { to, force: true });
  expect(await api.values('line', 'amount')).toEqual([10, 20]);
});

it('holds a line that comes back to the rule of a parent that came back before', async () => {
  const { member } = await appWith(invoices('total > cap'), ['invoice', 'line']);
  const { id } = await member.create('invoice', { cap: 100 });
  const line = await member.create('line', { invoice: id, amount: 100 });
  const operations = [
    { object: 'line', action: 'delete', id: line.id },
    { object: 'invoice', action: 'delete', id },
  ];
  const deleted = await change(member, 'POST', '/batch', { operations });
  await member.ok('POST', `/trash/invoice/${id}/restore`);
  await member.create('line', { invoice: id, amount: 100 });
  expect([(await undo(member, deleted)).status, (await member.read('invoice', id)).total]).toEqual([
    400, 100,
  ]);
});
