import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const name = { type: 'text' };
const toFirm = { type: 'lookup', reference: 'firm' };
const object = (named, label, fields) => ({
  name: named,
  label,
  sharingModel: 'public_read_write',
  fields: { name, ...fields },
});
const sweepsMemos = {
  object: 'firm',
  events: ['beforeDelete'],
  async handler({ previous, records }) {
    if (previous.name === 'Kept') throw new Error('This one stays.');
    for (const { id } of (await records.find('memo', { where: { name: previous.id } })).records) {
      await records.delete({ object: 'memo', id });
    }
  },
};
const app = await bootShared({ config: { hooks: [sweepsMemos] } });
const api = app.operator;
await api.createPackage({
  id: 'com.test.firms',
  objects: [
    object('firm', 'Firm', { parent: { ...toFirm, deleteBehavior: 'cascade' } }),
    object('branch', 'Branch', { firm: { ...toFirm, type: 'master_detail' } }),
    object('deal', 'Deal', { buyer: { ...toFirm, label: 'Buyer' } }),
    object('invoice', 'Invoice', { firm: { ...toFirm, deleteBehavior: 'restrict' } }),
    object('memo', 'Memo', {}),
    { ...object('complaint', 'Complaint', { about: toFirm }), sharingModel: 'private' },
  ],
  permissions: [
    {
      name: 'clerk',
      objects: {
        firm: { allowRead: true, allowDelete: true },
        complaint: { allowRead: true, allowCreate: true },
      },
    },
  ],
});

it('says what a delete takes along and clears, hooks included, and writes nothing', async () => {
  const { id } = await api.create('firm', {});
  await api.createMany('branch', [{ firm: id }, { firm: id }]);
  await api.createMany('deal', [{ buyer: id }, { buyer: id }, { buyer: id }, {}]);
  await api.create('memo', { name: id });
  const before = app.stored();
  const plan = await api.plan('DELETE', `/data/firm/${id}`);
  expect({
    ...plan,
    deleted: plan.deleted.toSorted((a, b) => a.object.localeCompare(b.object)),
  }).toEqual({
    deleted: [
      { object: 'branch', label: 'Branch', count: 2 },
      { object: 'firm', label: 'Firm', count: 1 },
      { object: 'memo', label: 'Memo', count: 1 },
    ],
    cleared: [{ object: 'deal', label: 'Deal', field: 'buyer', fieldLabel: 'Buyer', count: 3 }],
    restricting: [],
    refused: [],
  });
  expect(app.stored()).toEqual(before);
});

it('names each record that is refused, and counts only what the caller may read', async () => {
  const [billed, kept] = await api.createMany('firm', [{}, { name: 'Kept' }]);
  await api.createMany('invoice', [{ firm: billed.id }, { firm: billed.id }]);
  await api.create('deal', { buyer: billed.id });
  const ask = (who) => who.plan('POST', '/data/firm/deleteMany', { ids: [billed.id, kept.id] });
  expect(await ask(api)).toMatchObject({
    cleared: [{ object: 'deal', count: 1 }],
    restricting: [{ object: 'invoice', field: 'firm', count: 2 }],
    refused: [
      { id: billed.id, code: 'DELETE_RESTRICTED' },
      { id: kept.id, message: 'This one stays.' },
    ],
  });
  const { restricting } = await ask(await app.member({ sets: ['clerk'] }));
  expect(restricting).toEqual([{ object: 'invoice', label: 'Invoice', field: 'firm' }]);
});

it('says nothing of the private records of others', async () => {
  const clerk = await app.member({ sets: ['clerk'] });
  const { id } = await api.create('firm', {});
  await api.createMany('complaint', [{ about: id }, { about: id }]);
  const cleared = async () => (await clerk.plan('DELETE', `/data/firm/${id}`)).cleared;
  expect(await cleared()).toEqual([]);
  await clerk.create('complaint', { about: id });
  expect(await cleared()).toMatchObject([{ object: 'complaint', count: 1 }]);
});

it('deletes a parent together with a child that goes with it', async () => {
  const parent = await api.create('firm', {});
  const ids = [parent.id, (await api.create('firm', { parent: parent.id })).id];
  expect(await api.plan('POST', '/data/firm/deleteMany', { ids })).toMatchObject({
    deleted: [{ count: 2 }],
    refused: [],
  });
  expect(
    await api.ok('POST', '/data/firm/deleteMany', { ids, options: { atomic: true } }),
  ).toMatchObject({ succeeded: 2 });
});

it('refuses a dry run of a write that has none', async () => {
  expect(await api.verdict('POST', '/data/memo?dryRun=true', { name: 'tried' })).toBe(
    '400 INVALID_REQUEST',
  );
  expect(await api.query('memo', { where: { name: 'tried' } })).toEqual([]);
});
