import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const app = await bootShared();
const api = app.operator;
await api.save('object', {
  name: 'thing',
  fields: {
    name: { type: 'text', searchable: true },
    note: { type: 'text' },
    size: { type: 'number' },
    done: { type: 'boolean' },
    labels: { type: 'tags' },
    parent: { type: 'tree' },
    double: { type: 'formula', expression: 'size * 2' },
    children: { type: 'summary', summaryOperations: { object: 'thing', function: 'count' } },
  },
});
await api.createMany('thing', [
  { id: 'a', name: 'Émile 100%', note: 'a', size: 10, done: true, labels: ['red', 'big'] },
  { id: 'b', name: 'snake_case [x]*', note: 'b', size: 9, done: false, labels: [], parent: 'a' },
  { id: 'c', name: 'plain', size: 2.5, labels: ['red'], parent: 'b' },
  { id: 'd', parent: 'b' },
]);

const ids = async (query) =>
  (await api.get(`/data/thing?${new URLSearchParams(query)}`)).records.map(({ id }) => id).join('');

it.each([
  [{ note: 'a' }, 'a'],
  [{ note: null }, 'cd'],
  [{ note: { $ne: 'a' } }, 'bcd'],
  [{ note: { $nin: ['a', 'b'] } }, 'cd'],
  [{ note: { $in: ['a', null] } }, 'acd'],
  [{ note: { $in: [] } }, ''],
  [{ note: { $in: ['x","a', '\\b', ' a', 'a,b', '{a}', 'NULL', 'x\\'] } }, ''],
  [{ name: { $in: ['x\\', 'snake_case [x]*', '"', 'Émile 100%'] } }, 'ab'],
  [{ note: { $nin: [] } }, 'abcd'],
  [{ note: { $null: false } }, 'ab'],
  [{ size: { $gt: 2.5, $lte: 10 } }, 'ab'],
  [{ size: { $between: [2.5, 9] } }, 'bc'],
  [{ $not: { size: { $lt: 10 } } }, 'ad'],
  [{ $or: [{ done: true }, { $and: [{ size: { $gte: 9 } }, { done: false }] }] }, 'ab'],
  [{ $or: [] }, ''],
  [{ name: { $contains: '%' } }, 'a'],
  [{ name: { $contains: '_' } }, 'b'],
  [{ name: { $contains: '[X]*' } }, 'b'],
  [{ name: { $contains: 'éMI' } }, 'a'],
  [{ name: { $startsWith: 'pl' } }, 'c'],
  [{ name: { $endsWith: '*' } }, 'b'],
  [{ name: "' or 1=1 --" }, ''],
  [{ labels: 'red' }, 'ac'],
  [{ labels: { $nin: ['big'] } }, 'bcd'],
  [{ labels: { $null: true } }, 'bd'],
  [{ children: { $gt: 1 } }, 'b'],
  [['size', '>=', 9], 'ab'],
  [
    [
      'or',
      ['note', 'in', ['b']],
      [
        ['name', 'contains', 'AIN'],
        ['done', '!=', true],
      ],
    ],
    'bc',
  ],
])('filters by %j', async (filter, expected) => {
  expect(await ids({ filter: JSON.stringify(filter) })).toBe(expected);
});

it('reads values in a query string by the type of their field', async () => {
  expect(
    await Promise.all(
      ['done=true', 'done=false', 'done=null', 'size=2.5', 'note=a&note=b'].map(ids),
    ),
  ).toEqual(['a', 'b', 'cd', 'c', 'ab']);
  expect(await api.values('thing', 'done')).toEqual([true, false, null, null]);
});

it('searches the searchable fields for every word, in any case', async () => {
  expect(await Promise.all(['100% émile', 'b', 'A'].map((search) => ids({ search })))).toEqual([
    'a',
    '',
    'bc',
  ]);
});

it('sorts numbers as numbers, and null lowest', async () => {
  expect(
    await Promise.all(['size', '-size', '-children,size'].map((sort) => ids({ sort }))),
  ).toEqual(['dcba', 'abcd', 'badc']);
});

it('selects fields, and expands lookups three deep', async () => {
  expect(await api.read('thing', 'a', 'select=double')).toEqual({ id: 'a', double: 20 });
  const record = await api.read('thing', 'c', 'expand=parent.parent.owner_id');
  expect(record.parent.parent.owner_id).toEqual({
    id: record.owner_id,
    name: 'Operator',
    email: 'operator@example.com',
  });
  expect(
    await api.query('thing', {
      where: { id: 'b' },
      fields: ['note'],
      expand: { parent: { fields: ['size'] } },
    }),
  ).toEqual([{ id: 'b', note: 'b', parent: { id: 'a', size: 10 } }]);
});

it('aggregates, by group and in all', async () => {
  const aggregations = ['count', 'sum', 'avg', 'min', 'max'].map((work) => ({
    function: work,
    field: 'size',
    alias: work,
  }));
  expect(await api.query('thing', { where: { size: { $gt: 3 } }, aggregations })).toEqual([
    { count: 2, sum: 19, avg: 9.5, min: 9, max: 10 },
  ]);
  expect(
    await api.query('thing', {
      groupBy: ['done'],
      aggregations: [{ function: 'count', alias: 'n' }],
      orderBy: [{ field: 'n', order: 'desc' }],
    }),
  ).toEqual([
    { done: null, n: 2 },
    { done: false, n: 1 },
    { done: true, n: 1 },
  ]);
});

it.each([
  ['filter={', '400 INVALID_FILTER'],
  ['filter={"size":{"$like":1}}', '400 INVALID_FILTER'],
  ['filter={"size":"big"}', '400 INVALID_FILTER'],
  ['filter={"size":{"$in":1}}', '400 INVALID_FILTER'],
  ['filter={"double":"one"}', '400 INVALID_FILTER'],
  [`filter=${JSON.stringify(Array(201).fill(['size', '=', 1]))}`, '400 INVALID_FILTER'],
  ['nope=1', '400 INVALID_FIELD'],
  ['select=nope', '400 INVALID_FIELD'],
  ['expand=note', '400 INVALID_FIELD'],
  ['expand=parent.parent.parent.parent', '400 INVALID_REQUEST'],
  ['sort=nope', '400 INVALID_SORT'],
  ['sort=size;drop', '400 INVALID_SORT'],
  ['sort=labels', '400 INVALID_SORT'],
  ['top=1001', '400 INVALID_REQUEST'],
  ['top=-1', '400 INVALID_REQUEST'],
  ['cursor=abc', '400 INVALID_REQUEST'],
])('refuses %.60s', async (query, verdict) => {
  expect(await api.verdict('GET', `/data/thing?${query}`)).toBe(verdict);
});

it('refuses a misspelt key of a query, which would otherwise match everything', async () => {
  expect(await api.verdict('POST', '/data/thing/query', { filter: { id: 'a' } })).toBe(
    '400 INVALID_REQUEST',
  );
});

it.each(['x,y', '-x,y', 'x,-y', '-y,-x'])(
  'pages through ties and nulls by %s, each record once',
  async (sort) => {
    const name = `paged_${sort.replace(/-/g, 'm').replace(',', '')}`;
    await api.save('object', { name, fields: { x: { type: 'number' }, y: { type: 'text' } } });
    await api.createMany(
      name,
      Array.from({ length: 250 }, (_, n) => ({
        x: [null, 1, 2][n % 3],
        y: n % 7 === 0 ? null : `v${n % 2}`,
      })),
    );
    const whole = (await api.get(`/data/${name}?sort=${sort}&top=250`)).records.map(({ id }) => id);
    expect(new Set(whole).size).toBe(250);

    const [byCursor, bySkip] = [[], []];
    for (let cursor = ''; cursor !== null;) {
      const page = await api.get(`/data/${name}?sort=${sort}&top=17&select=id&cursor=${cursor}`);
      expect([page.total, page.hasMore]).toEqual([250, page.nextCursor !== null]);
      const skipped = await api.get(
        `/data/${name}?sort=${sort}&top=17&skip=${byCursor.length}&count=false`,
      );
      expect(skipped).not.toHaveProperty('total');
      byCursor.push(...page.records.map(({ id }) => id));
      bySkip.push(...skipped.records.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect([byCursor, bySkip]).toEqual([whole, whole]);
  },
);

it('takes SQL keywords, JavaScript property names and long names as ordinary names', async () => {
  const words = ['order', 'group', 'where', 'length', 'constructor', 'then'];
  const long = ['a', 'b'].map((last) => 'l'.repeat(89) + last);
  await api.save('object', {
    name: 'select',
    fields: {
      ...Object.fromEntries(words.map((word) => [word, { type: 'text' }])),
      ...Object.fromEntries(long.map((name) => [name, { type: 'text', unique: true }])),
      from: { type: 'lookup', reference: 'select' },
      both: { type: 'formula', expression: 'constructor + record.then' },
    },
  });
  const all = [...words, ...long];
  const valued = (mark) => Object.fromEntries(all.map((name) => [name, `${mark} ${name}`]));
  const first = await api.create('select', valued(1));
  const second = await api.create('select', { ...valued(2), from: first.id });
  expect((await api.create('select', {})).constructor).toBeNull();

  for (const name of all) {
    expect((await api.get(`/data/select?${name}=2 ${name}`)).records.map(({ id }) => id)).toEqual([
      second.id,
    ]);
    expect(await api.values('select', name, { orderBy: [{ field: name, order: 'desc' }] })).toEqual(
      [`2 ${name}`, `1 ${name}`, null],
    );
  }
  expect((await api.read('select', second.id, 'expand=from')).from).toMatchObject({
    ...valued(1),
    both: '1 constructor1 then',
  });
  for (const name of long) {
    expect(
      (await api.send('POST', '/data/select', { [name]: `1 ${name}` })).details.fields[0].field,
    ).toBe(name);
  }
  expect(Math.max(...app.columnsOf('select').map(({ length }) => length))).toBe(63);
});
