import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { EVERY_FIELD, LATER_SAMPLES, SAMPLES } from '../support/every-field.js';
import { exported, recordsOf, refusal } from '../support/files.js';

const app = await bootShared({ config: { packages: [EVERY_FIELD] } });
const api = app.operator;
const FORMATS = ['csv', 'json', 'xlsx'];
const samples = recordsOf(app, api, 'sample');

/** What is stored, without what the server stamps on each write. */
const stored = async (object) =>
  (await api.query(object, { orderBy: [{ field: 'id' }], limit: 1000 })).map(
    ({ created_at, updated_at, autonumber, ...values }) => values,
  );

const clear = async (object) =>
  api.ok('POST', `/data/${object}/deleteMany`, { ids: await api.values(object, 'id') });

/** Imports an export onto its own records, and then into the emptied object. */
async function expectRoundTrip(object, format) {
  const records = recordsOf(app, api, object);
  const before = await stored(object);
  const file = await (await records.export({ format })).blob();
  for (const action of ['updated', 'created']) {
    const result = await records.import(file);
    expect(result.results.filter(({ ok }) => !ok)).toEqual([]);
    expect([result[action], await stored(object)]).toEqual([before.length, before]);
    await clear(object);
  }
}

it.each(FORMATS)('gives every type of field as %s that imports again', async (format) => {
  const values = Object.entries({ ...SAMPLES, ...LATER_SAMPLES }).map(([type, [, value]]) => [
    type,
    value,
  ]);
  const { user } = await api.get('/auth/get-session');
  const child = await samples.create({ ...Object.fromEntries(values), user: user.id });
  await samples.update(child.id, { tree: (await samples.create({})).id });
  await expectRoundTrip('sample', format);
});

it('makes text inert in a spreadsheet, and leaves a number a number', async () => {
  const texts = ['=1+1', '+1', '-1', '@a', '\t=1', ' =1', "'=1", 'a;=1', '="007"'];
  await samples.createMany(texts.map((text, at) => ({ id: `r${at}`, text, number: -5 })));
  const response = await samples.export({ fields: ['text', 'number'], orderBy: [{ field: 'id' }] });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="sample.csv"',
    'x-total-count': '9',
  });
  const cells = ["'=1+1", "'+1", "'-1", "'@a", `"'\t=1"`, "' =1", "''=1", '"a;=1"', `"'=""007"""`];
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    `\uFEFFid,text,number\r\n${cells.map((cell, at) => `r${at},${cell},-5\r\n`).join('')}`,
  );
  await expectRoundTrip('sample', 'csv');
});

it.each(FORMATS)('gives back any records through %s', async (format) => {
  const unit = fc.constantFrom(
    ...' \t\r\n,;|"\'=-@[]{}\\#1aé😀\uFEFF\u00A0\u2028',
    'null',
    'N/A',
    '1.5',
  );
  const words = fc.oneof(
    fc.string({ unit, minLength: 1 }),
    fc.string({ unit: 'grapheme', minLength: 1 }),
  );
  const json = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      words,
      fc.integer(),
      fc.boolean(),
      fc.array(tie('value')),
      fc.record({ key: tie('value') }),
    ),
  })).value;
  const moment = fc
    .date({ min: new Date('1000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString());
  const record = fc.record(
    {
      text: words,
      number: fc
        .tuple(fc.integer(), fc.integer({ min: -12, max: 4 }))
        .map(([digits, power]) => Number(`${digits}e${power}`)),
      currency: fc.integer().map((cents) => cents / 100),
      boolean: fc.boolean(),
      date: moment.map((text) => text.slice(0, 10)),
      datetime: moment,
      time: moment.map((text) => text.slice(11, 19)),
      multiselect: fc.subarray(['a', 'b']),
      tags: fc.array(words, { maxLength: 3 }),
      json,
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(record, { minLength: 1, maxLength: 15 }), async (records) => {
      await clear('sample');
      await samples.createMany(records);
      await expectRoundTrip('sample', format);
    }),
    {
      seed: Number(process.env.FILE_SEED ?? 32),
      numRuns: Number(process.env.FILE_RUNS ?? 100) / 10,
    },
  );
});

it.each(['csv', 'json'])(
  'takes keywords, property names and long names as ordinary in %s',
  async (format) => {
    const long = ['a', 'b'].map((last) => 'l'.repeat(89) + last);
    const names = ['order', 'group', 'where', 'length', 'constructor', 'then', ...long];
    const fields = Object.fromEntries(names.map((name) => [name, { type: 'text', unique: true }]));
    await api.save('object', { name: 'select', fields });
    await api.createMany('select', [
      Object.fromEntries(names.map((name) => [name, `my ${name}`])),
      {},
    ]);
    const records = recordsOf(app, api, 'select');
    const file = await exported(records, { format, where: { constructor: 'my constructor' } });
    for (const name of names) expect(file).toContain(`my ${name}`);
    expect(await records.import(file, { matchFields: names })).toMatchObject({
      total: 1,
      updated: 1,
    });
    await expectRoundTrip('select', format);
  },
);

it('has no trace of a removed field, until the removal is undone', async () => {
  const note = (fields) => ({ name: 'note', fields: { title: { type: 'text' }, ...fields } });
  await api.createPackage({ id: 'com.test.notes', objects: [note({ phone: { type: 'text' } })] });
  await api.create('note', { title: 'a', phone: 'five five' });
  const notes = recordsOf(app, api, 'note');
  const before = await exported(notes);
  const { commitId } = await api.save('object', note({}), 'force=true');
  for (const format of FORMATS) expect(await exported(notes, { format })).not.toMatch(/phone|five/);
  expect((await refusal(notes.export({ fields: ['phone'] }))).code).toBe('INVALID_FIELD');
  expect((await notes.import(before, { dryRun: true })).warnings).toEqual([
    'The column "phone" is left out: no field has that name or label.',
  ]);
  await api.revert('com.test.notes', commitId);
  expect([await exported(notes), before]).toEqual([before, expect.stringContaining('five five')]);
});

it('filters, sorts and limits across pages, and refuses before the first byte', async () => {
  await api.save('object', { name: 'row', fields: { n: { type: 'number' } } });
  const rows = recordsOf(app, api, 'row');
  expect(JSON.parse(await exported(rows, { format: 'json' }))).toEqual([]);
  expect(await rows.import(await exported(rows))).toMatchObject({ total: 0, errors: 0 });
  await rows.createMany(Array.from({ length: 600 }, (_, n) => ({ n })));
  const query = {
    where: { n: { $lt: 590 } },
    orderBy: [{ field: 'n', order: 'desc' }],
    limit: 510,
  };
  expect(JSON.parse(await exported(rows, { ...query, format: 'json' })).map(({ n }) => n)).toEqual(
    Array.from({ length: 510 }, (_, at) => 589 - at),
  );
  expect(await api.verdict('GET', '/data/row/export?filter={')).toBe('400 INVALID_FILTER');
  expect(await api.verdict('GET', '/data/row/export?format=pdf')).toBe('400 INVALID_REQUEST');
  expect(await api.verdict('GET', '/data/nothing/export')).toBe('404 OBJECT_NOT_FOUND');
});
