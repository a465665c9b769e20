import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const app = await bootShared();
const api = app.operator;

const AWKWARD = [
  ...[
    '',
    ' ',
    'a',
    'a ',
    'a\t',
    'A',
    'B',
    'ab',
    'á',
    'Á',
    'a\u0301',
    'ss',
    'ß',
    'İ',
    'ǆ',
    'Ж',
    'ж',
  ],
  ...[
    '😀',
    '😁',
    '\uFFFD',
    '%',
    '_',
    '!',
    '\\',
    "\\'",
    '"',
    '?',
    '$1',
    '[a]',
    '.*',
    '^',
    '\n',
    '1',
    '1.0',
  ],
  ...[39, 40, 41, 200].flatMap((length) => ['x'.repeat(length), `${'😀'.repeat(length)}y`]),
];
const byCodePoint = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));

await api.save('object', {
  name: 'word',
  fields: { text: { type: 'text' }, key: { type: 'text', unique: true }, tags: { type: 'tags' } },
  indexes: [{ fields: ['text'] }],
});
await api.createMany(
  'word',
  AWKWARD.map((text) => ({ text, key: text, tags: text.trim() ? [text] : [] })),
);
const words = (where) => api.values('word', 'text', { where, orderBy: [{ field: 'text' }] });
const sorted = AWKWARD.toSorted(byCodePoint);

it('sorts and groups text by code point, and tells apart case, accents and trailing spaces', async () => {
  expect(await words({})).toEqual(sorted);
  expect(await api.values('word', 'text', { groupBy: ['text'] })).toEqual(sorted);
});

it('keeps every text but the empty one in a unique field', async () => {
  expect(await api.values('word', 'key', { orderBy: [{ field: 'key' }] })).toEqual([
    null,
    ...sorted.slice(1),
  ]);
});

const folds = (character) => [character, character.toLowerCase(), character.toUpperCase()];
const containsAnyCase = ([...text], [...part]) =>
  [...text, ''].some((_, from) => part.every((each, at) => folds(each).includes(text[from + at])));

it.each([
  ['$eq', (text, value) => text === value],
  ['$gt', (text, value) => byCodePoint(text, value) > 0],
  ['$startsWith', (text, value) => text.startsWith(value)],
  ['$endsWith', (text, value) => text.endsWith(value)],
  ['$contains', containsAnyCase],
])('finds by %s what JavaScript finds', async (operator, holds) => {
  for (const value of AWKWARD) {
    expect([value, await words({ text: { [operator]: value } })]).toEqual([
      value,
      sorted.filter((text) => holds(text, value)),
    ]);
  }
});

it('finds whole members of a list, and long values among short ones', async () => {
  for (const value of AWKWARD.filter((text) => text.trim())) {
    expect(await words({ tags: { $contains: value } })).toEqual([value]);
  }
  expect(await words({ text: { $in: ['a', 'x'.repeat(41), 'x'.repeat(42)] } })).toEqual([
    'a',
    'x'.repeat(41),
  ]);
});

it('indexes values of any length, and holds a unique rule over all of each', async () => {
  const names = Array.from({ length: 12 }, (_, at) => `f${at}`);
  const fields = Object.fromEntries(names.map((name) => [name, { type: 'text' }]));
  await api.save('object', {
    name: 'lengthy',
    fields: { ...fields, order: { type: 'text', unique: true } },
    indexes: [{ fields: names, unique: true }, { fields: names.toReversed() }],
  });
  // Four bytes each, and with little for a database to compress.
  const long = Array.from({ length: 5000 }, (_, at) =>
    String.fromCodePoint(0x20000 + ((at * at * 7919) % 40_000)),
  ).join('');
  const all = Object.fromEntries(names.map((name) => [name, long]));
  const clash = async (record) =>
    (await api.send('POST', '/data/lengthy', record)).details?.fields.map(({ field }) => field);

  await api.createMany('lengthy', [
    { ...all, order: `${long}a` },
    { ...all, f11: `${long}b`, order: `${long}b` },
  ]);
  await api.createMany('lengthy', [
    { ...all, f0: null },
    { ...all, f0: null },
  ]);
  expect([await clash({ order: `${long}a` }), await clash(all)]).toEqual([['order'], names]);
  expect(await api.values('lengthy', 'f11', { where: { order: `${long}b` } })).toEqual([
    `${long}b`,
  ]);
});

it('adds decimals as on paper, with or without a scale', async () => {
  await api.save('object', {
    name: 'amount',
    fields: { run: { type: 'number' }, free: { type: 'number' }, money: { type: 'currency' } },
  });
  const cents = fc.array(fc.integer({ min: -1e11, max: 1e11 }), { minLength: 1, maxLength: 8 });
  const runs = [
    [10, 20, -30],
    Array(300).fill(10),
    [0],
    ...fc.sample(cents, { seed: 7, numRuns: 40 }),
  ];
  await api.createMany(
    'amount',
    runs.flatMap((values, run) =>
      values.map((value) => ({ run, free: value / 100, money: value / 100 })),
    ),
  );
  const aggregations = ['sum', 'avg'].flatMap((work) =>
    ['free', 'money'].map((field) => ({ function: work, field, alias: `${work}_${field}` })),
  );
  expect(await api.query('amount', { groupBy: ['run'], aggregations })).toEqual(
    runs.map((values, run) => {
      const sum = values.reduce((a, b) => a + b) / 100;
      const avg = Number((sum / values.length).toPrecision(15));
      return { run, sum_free: sum, sum_money: sum, avg_free: avg, avg_money: avg };
    }),
  );
});

it('keeps numbers to their last digit, and compares a count with any of them', async () => {
  await api.save('object', {
    name: 'figure',
    fields: {
      value: { type: 'number' },
      parent: { type: 'tree' },
      children: { type: 'summary', summaryOperations: { object: 'figure', function: 'count' } },
    },
  });
  const values = [-999_999_999_999_999, -0.1, 0, 1e-300, 0.123456789012345, 123456789.012345];
  await api.createMany(
    'figure',
    values.map((value) => ({ value })),
  );
  for (const value of values) {
    expect(await api.values('figure', 'value', { where: { value } })).toEqual([value]);
  }
  expect(
    await api.query('figure', { where: { children: { $between: [-0.5, 1e14] } } }),
  ).toHaveLength(6);
});

it("takes the names of a database's own tables and columns", async () => {
  const record = { xmin: 'a', ctid: 'b', db_row_id: 'c', fts_doc_id: 'd', rowid: 'e', left: 'f' };
  const fields = Object.fromEntries(
    Object.keys(record).map((name) => [name, { type: 'text', unique: true }]),
  );
  const names = ['pg_class', 'sqlite_master', 'text', 'dual', 'pg_class_pkey'];
  await api.createPackage({
    id: 'com.test.names',
    objects: names.map((name) => ({ name, fields })),
  });
  for (const name of names) {
    expect(await api.create(name, record)).toMatchObject(record);
    expect((await api.send('POST', `/data/${name}`, { left: 'f' })).details.fields).toMatchObject([
      { field: 'left' },
    ]);
  }
});

it('answers odd ids, names and cursors without a failure', async () => {
  const cursor = Buffer.from(JSON.stringify(['text,id', 1, 2])).toString('base64url');
  expect([
    await api.verdict('GET', '/data/word/a%00b'),
    await api.verdict('GET', `/data/word/${'é'.repeat(300)}`),
    await api.verdict('GET', `/data/word?sort=text&cursor=${cursor}`),
    await api.verdict('POST', '/auth/sign-in/email', {
      email: 'a\0@example.com',
      password: 'whatever-it-is',
    }),
    await api.verdict('POST', '/meta/object/word/rollback', { toVersion: 2 ** 40 }),
  ]).toEqual([
    '404 RECORD_NOT_FOUND',
    '404 RECORD_NOT_FOUND',
    '400 INVALID_REQUEST',
    expect.stringMatching(/^40/),
    '404 VERSION_NOT_FOUND',
  ]);
});

it('holds a row rule to the type of each field', async () => {
  await api.save('object', {
    name: 'ruled',
    sharingModel: 'public_read',
    fields: { size: { type: 'number' }, code: { type: 'text' } },
  });
  await api.createMany('ruled', [{ size: 0, code: 'zero' }, { code: 'none' }]);
  const set = (using) => ({
    name: 'ruled',
    objects: { ruled: { allowRead: true } },
    rowLevelSecurity: [{ object: 'ruled', using }],
  });
  for (const using of ['size == "0"', 'code == 0', 'size == code', 'code', 'size.contains("1")']) {
    expect([using, await api.verdict('PUT', '/meta/permission/ruled', set(using))]).toEqual([
      using,
      '422 INVALID_METADATA',
    ]);
  }
  await api.save('permission', set('isBlank(size)'));
  expect(await (await app.member({ sets: ['ruled'] })).values('ruled', 'code')).toEqual(['none']);
});
