import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { recordsOf } from '../support/files.js';

const app = await bootShared();
const api = app.operator;
await api.save('object', {
  name: 'page',
  fields: { n: { type: 'number' }, body: { type: 'textarea' } },
});
const pages = recordsOf(app, api, 'page');
const ENDS = ['m', 'z', 'a', 'é', '', 'b', 'm', '😀', 'B'];

async function walk(where, order) {
  const query = { where, orderBy: [{ field: 'body', order }], limit: 2 };
  const ends = [];
  for await (const { body } of pages.all(query)) ends.push(body.replace(/^x+/, ''));
  return ends;
}

it.each([9000, 20_000])('sorts texts that are alike for %i characters', async (n) => {
  await api.createMany(
    'page',
    ENDS.map((end) => ({ n, body: 'x'.repeat(n) + end })),
  );
  expect(await walk({ n }, 'asc')).toEqual(ENDS.toSorted());
  expect(await walk({ n }, 'desc')).toEqual(ENDS.toSorted().reverse());
});

it.each([31_999, 32_000, 100_000])('misses and merges none that are alike for %i', async (n) => {
  await api.createMany(
    'page',
    ENDS.map((end) => ({ n, body: 'x'.repeat(n) + end })),
  );
  const ascending = await walk({ n }, 'asc');
  expect(ascending.toSorted()).toEqual(ENDS.toSorted());
  expect(await walk({ n }, 'desc')).toEqual(ascending.toReversed());
  const aggregations = [{ function: 'count', alias: 'count' }];
  const groups = await pages.aggregate({ where: { n }, groupBy: ['body'], aggregations });
  expect(groups.map(({ count }) => count).sort()).toEqual([1, 1, 1, 1, 1, 1, 1, 2]);
});

it('gives the client every group', async () => {
  for (const from of [-1200, -600]) {
    await api.createMany(
      'page',
      Array.from({ length: 600 }, (_, at) => ({ n: from + at })),
    );
  }
  const query = { where: { n: { $lt: 0 } }, groupBy: ['n'], aggregations: [] };
  expect(new Set((await pages.aggregate(query)).map(({ n }) => n)).size).toBe(1200);
  expect(await pages.aggregate({ ...query, limit: 5 })).toHaveLength(5);
});
