import { createClient } from '@objectsmith/client';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const app = await bootShared();
const api = app.operator;
const client = createClient({ url: app.url, token: api.token });
const collation = 'natural';
await api.save('object', {
  name: 'person',
  fields: {
    name: { type: 'text' },
    rank: { type: 'select', options: ['low', 'normal', 'high'].map((value) => ({ value })) },
    size: { type: 'number' },
    parent: { type: 'tree' },
    eldest: {
      type: 'summary',
      summaryOperations: { object: 'person', function: 'min', field: 'name' },
    },
  },
});

const NAMES = [
  null,
  'Adam',
  'de Vries',
  'Eaton',
  'Émile',
  'E\u0301mond',
  'Eve',
  'Room 2',
  'room 9',
  'Room 10',
  'Zoe',
  'αλφα',
  'Βήτα',
  'ёж',
  'Жук',
];
const RANKS = ['high', 'low', 'normal'];
const people = NAMES.map((name, at) => ({ id: `p${at}`, name, rank: RANKS[at % 3], size: at % 2 }));
await api.createMany('person', people.toReversed());

const by = (...fields) =>
  fields.map((field) => ({
    field: field.replace('-', ''),
    order: field.startsWith('-') ? 'desc' : 'asc',
  }));
const namesIn = ({ records }) => records.map(({ name }) => name);

async function all(object, field, query) {
  const values = [];
  for await (const record of client.records(object).all({ collation, ...query })) {
    values.push(record[field]);
  }
  return values;
}

it('sorts text as people do, and by code point unless asked', async () => {
  expect(namesIn(await api.get('/data/person?sort=name&collation=natural'))).toEqual(NAMES);
  expect(namesIn(await api.get('/data/person?sort=name&top=3'))).toEqual([null, 'Adam', 'Eaton']);
  expect(await api.verdict('GET', '/data/person?collation=german')).toBe('400 INVALID_REQUEST');
});

it('sorts options in their own order, and each key within the one before', async () => {
  const expected = ['high', 'normal', 'low'].flatMap((rank) =>
    [0, 1].flatMap((size) => people.filter((each) => each.rank === rank && each.size === size)),
  );
  expect(await all('person', 'id', { orderBy: by('-rank', 'size', 'name'), limit: 4 })).toEqual(
    expected.map(({ id }) => id),
  );
});

it('pages by offset and by cursor, either way round', async () => {
  const page = await api.get('/data/person?sort=name&collation=natural&skip=2&top=3&select=name');
  expect(page).toMatchObject({ total: NAMES.length, hasMore: true });
  expect(namesIn(page)).toEqual(NAMES.slice(2, 5));
  const next = `/data/person?sort=name&top=2&skip=1&cursor=${page.nextCursor}`;
  expect(namesIn(await api.get(`${next}&collation=natural`))).toEqual(NAMES.slice(6, 8));
  expect(await api.verdict('GET', next)).toBe('400 INVALID_REQUEST');
  expect(await api.get('/data/person?sort=name&collation=natural&skip=99')).toMatchObject({
    records: [],
    hasMore: false,
    nextCursor: null,
  });
  expect(await all('person', 'name', { orderBy: by('-name'), limit: 1 })).toEqual(
    NAMES.toReversed(),
  );
});

it('sorts and counts only what matches', async () => {
  const page = await api.get('/data/person?sort=-name&collation=natural&search=room&size=1');
  expect([namesIn(page), page.total]).toEqual([['Room 10', 'Room 2'], 2]);
});

it('sorts groups, a page at a time', async () => {
  const query = { collation, aggregations: [{ function: 'count', alias: 'people' }] };
  expect(await api.values('person', 'rank', { ...query, groupBy: ['rank'] })).toEqual([
    'low',
    'normal',
    'high',
  ]);
  const groups = { ...query, groupBy: ['name'], orderBy: by('people', '-name') };
  const page = await api.ok('POST', '/data/person/query', { ...groups, offset: 4, limit: 4 });
  expect([namesIn(page), page.hasMore]).toEqual([['Zoe', 'Room 10', 'room 9', 'Room 2'], true]);
});

it('sorts by a roll-up of text', async () => {
  const parents = { p10: 'p1', p4: 'p2', p2: 'p3' };
  for (const [id, parent] of Object.entries(parents)) await api.update('person', id, { parent });
  const query = { orderBy: by('eldest'), where: { eldest: { $null: false } }, limit: 2 };
  expect(await all('person', 'eldest', query)).toEqual(['de Vries', 'Émile', 'Zoe']);
});

it('lists, groups and exports more records than one statement reads', async () => {
  await api.save('object', { name: 'box', fields: { name: { type: 'text' } } });
  const count = 10_100;
  const rows = Array.from({ length: count }, (_, at) => ({ name: `Box ${(at * 7) % count}` }));
  await client.records('box').import(rows);
  const expected = rows.map((_, at) => `Box ${at}`);
  const query = { collation, orderBy: by('name'), fields: ['name'] };
  const last = { offset: count - 200, limit: 200 };
  expect(await api.values('box', 'name', { ...query, ...last })).toEqual(expected.slice(-200));
  expect(await api.values('box', 'name', { collation, groupBy: ['name'], ...last })).toEqual(
    expected.slice(-200),
  );
  const file = await client.records('box').export({ ...query, format: 'json' });
  expect(namesIn({ records: await file.json() })).toEqual(expected);
});

it('ends a page early where records are large, and orders long texts that start alike by id', async () => {
  await api.save('object', { name: 'book', fields: { text: { type: 'textarea' } } });
  const texts = { a: 'z', b: 'é', c: 'é', d: 'A' };
  for (const [id, letter] of Object.entries(texts)) {
    await api.create('book', { id, text: letter.repeat(300) + 'x'.repeat(4_500_000) });
  }
  const query = { collation, orderBy: by('text') };
  const first = await api.ok('POST', '/data/book/query', query);
  const rest = await api.values('book', 'id', { ...query, cursor: first.nextCursor });
  expect([first.records.map(({ id }) => id), rest]).toEqual([['d', 'b', 'c'], ['a']]);
});
