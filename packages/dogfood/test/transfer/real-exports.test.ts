import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { preview, recordsOf, refusal } from '../support/files.js';

const app = await bootShared();
await app.operator.save('object', {
  name: 'entry',
  fields: {
    name: { type: 'text' },
    amount: { type: 'currency' },
    date: { type: 'date' },
    lat: { type: 'number' },
    site: { type: 'url' },
    reference: { type: 'text', label: 'ID' },
    parent: { type: 'lookup', reference: 'entry' },
  },
});
const entries = recordsOf(app, app.operator, 'entry');
const [a, b] = [
  { name: 'a', amount: 1 },
  { name: 'b', amount: 2 },
];

it.each([
  ['name,amount\na,1\nb,2\nAccount Total,3', [a, b], 'Line 4 adds up'],
  ['name,amount\na,1\n\n\nConfidential - do not distribute', [a], 'from line 5 on'],
  ['name,amount\na,1\nb,2\nTotal,3\n,\n,\nConfidential,\nAcme Ltd,', [a, b], 'from line 7 on'],
  [
    'date,amount\n"Posted Transactions"\n07/30/2021,3',
    [{ date: '2021-07-30', amount: 3 }],
    'Headings',
  ],
  [
    'date,amount\nPosted Transactions,\n07/30/2021,3\n２０２１/０７/３１,',
    [
      { date: '2021-07-30', amount: 3 },
      { date: '2021-07-31', amount: null },
    ],
    'Headings',
  ],
  ['"","name"\n"1","a"', [{ name: 'a' }], 'left out'],
])('passes over what is no record in %j, with a warning', async (file, records, warning) => {
  expect(await preview(entries, file)).toEqual(records);
  expect((await entries.import(file, { dryRun: true })).warnings.join()).toContain(warning);
});

it.each([
  ['name,amount\na,1\n\nlone\nb,2', [a, { name: 'lone' }, b]],
  ['name,amount\na,1\n,\nlast,', [a, { name: 'last', amount: null }]],
  ['name,amount\na,1\nTotal Energies,2', [a, { name: 'Total Energies', amount: 2 }]],
  ['name\na\n\n\nb', [{ name: 'a' }, { name: 'b' }]],
  ['id,name\n9,a', [{ reference: '9', name: 'a' }]],
  ['id,reference\nx1,9', [{ id: 'x1', reference: '9' }]],
  ['lat\n45.471548505146174', [{ lat: 45.471548505146174 }]],
  ['site\nwww.example.com', [{ site: 'https://www.example.com' }]],
  ['[{"reference": 820982911946154508}]', [{ reference: '820982911946154508' }]],
])('reads %j', async (file, records) => expect(await preview(entries, file)).toEqual(records));

it.each([
  ['amount\n45.4751', { amount: 45.48 }],
  ['lat\n0.1234567890123456789012', { lat: 0.12345678901234568 }],
])('rounds %j only when told to, and says how', async (file, rounded) => {
  expect(await preview(entries, file)).toEqual([expect.stringContaining('set "round"')]);
  expect(await preview(entries, file, { round: true })).toEqual([rounded]);
});

it('refuses bytes that are not in the named character set, and reads Latin-1 as browsers do', async () => {
  const file = (bytes) => Buffer.from(`name\n${bytes}\n`, 'latin1');
  expect(
    await refusal(entries.import(file('a\x82\xFFb'), { encoding: 'shift_jis' })),
  ).toMatchObject({
    status: 400,
    option: 'encoding',
  });
  expect(await preview(entries, file('5 \x80'), { encoding: 'iso-8859-1' })).toEqual([
    { name: '5 €' },
  ]);
});

it.each([
  ['Acme™', 'ACME™'],
  ['Cafe\u0301', 'Café'],
  ['No\u00A0Break', 'No Break'],
])('finds the record %j by %j', async (name, cell) => {
  const { id } = await entries.create({ name });
  await entries.import(`name,parent\nchild of ${id},${cell}`);
  expect((await entries.list({ where: { parent: id } })).total).toBe(1);
});

it.each([
  ['ids of its own', 'id,name,reference\nz,first,own\nm,second,own\na,third,own', 'own'],
  [
    'rows that point ahead',
    'name,parent,reference\none,two,ahead\ntwo,three,ahead\nthree,,ahead',
    'ahead',
  ],
])("lists the records of a file with %s in the file's order", async (_, file, reference) => {
  await entries.import(file);
  const names = (await entries.list({ where: { reference } })).records.map(({ name }) => name);
  expect(names).toEqual(
    reference === 'own' ? ['first', 'second', 'third'] : ['one', 'two', 'three'],
  );
});
