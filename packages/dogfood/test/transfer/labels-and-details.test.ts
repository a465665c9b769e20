import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { exported, recordsOf, refusal } from '../support/files.js';

const app = await bootShared();
const api = app.operator;
const options = [
  { value: 'new', label: 'Fresh, unread' },
  { value: 'a', label: 'Same' },
  { value: 'b', label: 'Same' },
];
await api.createPackage({
  id: 'com.test.deals',
  objects: [
    { name: 'firm', fields: { title: { type: 'text' } } },
    {
      name: 'deal',
      fields: {
        name: { type: 'text' },
        stage: { type: 'select', options },
        firm: { type: 'lookup', reference: 'firm' },
        rivals: { type: 'lookup', reference: 'firm', multiple: true },
        seller: { type: 'user' },
        amount: { type: 'number' },
        note: { type: 'textarea' },
      },
    },
  ],
});
const deals = recordsOf(app, api, 'deal');
const [acme, odd, twin] = await api.createMany(
  'firm',
  ['Acme', '=A; B|C', 'Twin', 'Twin'].map((title) => ({ title })),
);
const seller = await app.member({ name: 'Sam Seller' });
const values = async (id) => {
  const { updated_at, ...record } = await api.read('deal', id);
  return record;
};

it.each(['csv', 'json'])(
  'exports names and labels as %s, and imports them back',
  async (format) => {
    const plain = await api.create('deal', {
      name: format,
      stage: 'new',
      firm: acme.id,
      rivals: [acme.id, odd.id],
      seller: seller.id,
    });
    const unclear = await api.create('deal', { name: format, stage: 'b', firm: twin.id });
    const fields = ['stage', 'firm', 'rivals', 'seller'];
    const file = await exported(deals, { format, labels: true, fields, where: { name: format } });
    for (const text of ['Fresh, unread', 'Acme', 'Sam Seller', 'Twin']) {
      expect(file).toContain(text);
    }
    for (const { id } of [acme, odd, twin, seller]) expect(file).not.toContain(id);

    const before = [await values(plain.id), await values(unclear.id)];
    await api.update('deal', plain.id, { stage: null, firm: null, rivals: [], seller: null });
    expect(await deals.import(file)).toMatchObject({ updated: 2, errors: 0 });
    expect([await values(plain.id), await values(unclear.id)]).toEqual(before);
  },
);

it('says which values an update overwrites and clears', async () => {
  const long = 'x'.repeat(2000);
  await api.create('deal', {
    name: 'Details',
    amount: 5,
    firm: acme.id,
    stage: 'a',
    note: `${long}!`,
  });
  const file = `name,amount,firm,stage,note,seller\nDetails,6,,a,${long}?,Sam Seller`;
  const { results, effects } = await deals.import(file, {
    matchFields: ['name'],
    dryRun: true,
    details: true,
  });
  expect(results[0].replaced).toEqual({ amount: 5, firm: acme.id, note: `${'x'.repeat(200)}…` });
  expect(effects).toEqual([
    { field: 'firm', overwritten: 0, cleared: 1 },
    { field: 'amount', overwritten: 1, cleared: 0 },
    { field: 'note', overwritten: 1, cleared: 0 },
  ]);
});

it('gives the bad rows as a file that imports once it is mended', async () => {
  const file = 'name;amount;stage\nGood;1,5;a\n"=1+1; ""x""";-2,5;wrong';
  const { badRows } = await deals.import(file, { skipErrors: true, details: true });
  expect(badRows.rows).toBe(1);
  expect(badRows.text).toContain(`"'=1+1; ""x""";"-2,5";"wrong"`);
  expect(await deals.import(badRows.text.replace('"wrong"', '"a"'))).toMatchObject({ created: 1 });
  expect(await api.values('deal', 'amount', { where: { name: '=1+1; "x"' } })).toEqual([-2.5]);
});

it('warns in a dry run of rows that are stored already', async () => {
  const file = 'name,amount,firm\nAgain,1,Acme\nAgain,2,';
  const warnings = async (more) => (await deals.import(file, { dryRun: true, ...more })).warnings;
  expect(await warnings()).toEqual([]);
  await deals.import(file);
  expect(await warnings()).toEqual([expect.stringMatching(/^2 of the 2 rows .* a second time/)]);
  expect(await warnings({ matchFields: ['name', 'amount'] })).toEqual([]);
});

it('names the headers of a file in which it knows none', async () => {
  expect(await refusal(deals.import('Report\nBetreff;Betrag\na;1'))).toMatchObject({
    option: 'mapping',
    headers: ['Betreff', 'Betrag'],
  });
});

it('finds the one record whose name looks like a list', async () => {
  const { id } = await api.create('firm', { title: 'Smith; Jones' });
  await deals.import('name,rivals\nSplit,"Smith; Jones"');
  expect(await api.query('deal', { where: { name: 'Split' } })).toMatchObject([{ rivals: [id] }]);
  await api.createMany('firm', [{ title: 'Smith' }, { title: 'Jones' }]);
  const { results } = await deals.import('name,rivals\nBoth,"Smith; Jones"');
  expect(results).toMatchObject([{ code: 'ambiguous_reference' }]);
});
