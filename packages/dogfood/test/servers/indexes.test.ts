import mysql from 'mysql2';
import pg from 'pg';
import { expect, it, vi } from 'vitest';
import { bootShared } from '../support/app.js';
import { DIALECT } from '../support/scratch-database.js';

const app = await bootShared();
const api = app.operator;
const fields = { code: { type: 'text', unique: true }, status: { type: 'text' } };
await api.save('object', { name: 'item', fields, indexes: [{ fields: ['status', 'created_at'] }] });
const { organization_id } = await api.create('item', {});
const digits = `(${Array.from({ length: 10 }, (_, at) => `select ${at} as d`).join(' union all ')})`;
app.sql(`insert into item (id, organization_id, created_at, updated_at, code, status)
  select n, '${organization_id}', n, n, concat(n, repeat('x', a * 20)), concat('s', a)
  from (select concat(a.d, b.d, c.d, e.d) as n, a.d as a from ${digits} a, ${digits} b, ${digits} c, ${digits} e) numbers`);
app.sql(`analyze ${DIALECT === 'mysql' ? 'table' : ''} item`);

/** How the server runs the query of a page. */
async function planOf(query) {
  const sent = vi.spyOn((DIALECT === 'mysql' ? mysql.Connection : pg.Client).prototype, 'query');
  const { records } = await api.get(`/data/item?top=25&count=false&${query}`);
  const [statement] = sent.mock.calls.find(([each]) => /from .item. t0/.test(each.text ?? each));
  sent.mockRestore();
  expect(records).not.toEqual([]);
  return JSON.stringify(
    app.sql(`explain ${statement.text ?? statement}`, ...(statement.values ?? [])),
  );
}

it.each(['', 'sort=-created_at'])('reads a page (%s) in the order of an index', async (query) => {
  const plan = await planOf(query);
  expect(plan).toMatch(/(using |"key":")sys_index_/);
  expect(plan).not.toMatch(/Sort|filesort/);
});

it.each(['0123', `9123${'x'.repeat(180)}`])(
  'finds the unique text %s by its index',
  async (code) => {
    expect(await planOf(`code=${code}`)).toMatch(/(using |on |"key":")sys_unique_/);
  },
);

it('filters by a text in its index', async () => {
  expect(await planOf('status=s7')).toMatch(
    DIALECT === 'mysql' ? /"key":"sys_index_/ : /Index Cond: .*left.*status/,
  );
});
