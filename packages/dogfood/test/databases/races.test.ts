import { afterAll, expect, it } from 'vitest';
import { bootShared, PASSWORD, start } from '../support/app.js';

const app = await bootShared();
const second = await start({ folder: app.folder });
afterAll(second.stop);
const [here, there] = [app.operator, second.operator];
const either = (at) => (at % 2 ? here : there);
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));
const statuses = (answers) => answers.map(({ status }) => status).sort();

const number = { type: 'number', defaultValue: 0 };
await here.createPackage({
  id: 'com.test.races',
  objects: [
    {
      name: 'item',
      fields: {
        code: { type: 'text' },
        serial: { type: 'autonumber' },
        parent: { type: 'tree' },
        a: number,
        b: number,
        total: { type: 'number', expression: 'a + b' },
      },
    },
  ],
});
await there.create('item', {});

it('lets one of many writes with the same If-Match win', async () => {
  const { id, updated_at } = await here.create('item', {});
  const answers = await times(8, (a) =>
    either(a).send('PATCH', `/data/item/${id}`, { a: a + 1 }, { 'if-match': updated_at }),
  );
  expect(statuses(answers)).toEqual([200, ...Array(7).fill(409)]);
});

it('computes from the values that the other write left', async () => {
  const items = await here.createMany('item', Array(10).fill({ code: 'sum' }));
  for (const { id } of items) {
    await Promise.all([here.update('item', id, { a: 1 }), there.update('item', id, { b: 2 })]);
  }
  expect(await here.values('item', 'total', { where: { code: 'sum' } })).toEqual(Array(10).fill(3));
});

it('gives out each number once, the first one too', async () => {
  await here.save('object', { name: 'ticket', fields: { serial: { type: 'autonumber' } } });
  const tickets = await times(20, (at) => either(at).create('ticket', {}));
  expect(tickets.map(({ serial }) => Number(serial)).sort((a, b) => a - b)).toEqual(
    tickets.map((_, at) => at + 1),
  );
});

it('lets no two moves form a loop', async () => {
  await times(4, async () => {
    const [x, y] = await here.createMany('item', [{}, {}]);
    const answers = await Promise.all([
      here.send('PATCH', `/data/item/${x.id}`, { parent: y.id }),
      there.send('PATCH', `/data/item/${y.id}`, { parent: x.id }),
    ]);
    expect(statuses(answers)).toEqual([200, 400]);
  });
});

it('lands batches that take the same records in opposite orders', async () => {
  const items = await here.createMany('item', Array(6).fill({ code: 'batch' }));
  const updates = (a) =>
    items.map(({ id }) => ({ object: 'item', action: 'update', id, data: { a } }));
  await Promise.all([
    here.ok('POST', '/batch', { operations: updates(1) }),
    there.ok('POST', '/batch', { operations: updates(2).reverse() }),
  ]);
  expect(new Set(await here.values('item', 'a', { where: { code: 'batch' } })).size).toBe(1);
});

it('creates each record once from two imports of one file', async () => {
  const rows = Array.from({ length: 30 }, (_, at) => ({ code: `imported ${at}` }));
  await times(2, (at) =>
    either(at).ok('POST', '/data/item/import', { format: 'json', rows, matchFields: ['code'] }),
  );
  expect(await here.query('item', { where: { code: { $startsWith: 'imported' } } })).toHaveLength(
    30,
  );
});

it('makes one account for one address', async () => {
  const account = { email: 'twin@example.com', password: PASSWORD };
  const verdicts = await times(6, (at) =>
    either(at).verdict('POST', '/auth/admin/create-user', account),
  );
  expect(verdicts.sort()).toEqual(['200', ...Array(5).fill('409 RESOURCE_CONFLICT')]);
});

it('leaves no grant to a member who is removed meanwhile', async () => {
  await here.save('permission', { name: 'extra' });
  for (let round = 0; round < 8; round++) {
    const { id, email } = await app.member();
    const [granted] = await Promise.all([
      there.send('POST', '/data/sys_user_permission_set', { user_id: id, permission_set: 'extra' }),
      here.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: email }),
    ]);
    expect([201, 400]).toContain(granted.status);
  }
  expect(app.sql('select id from sys_user_permission_set')).toEqual([]);
});
