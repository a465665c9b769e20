import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { KeptLists } from './kept-lists.js';
import { LASTING_LIST } from './sqlite-syntax.js';

function open() {
  const database = new Sqlite(':memory:');
  onTestFinished(() => database.close());
  database.exec(`create table t (v text);
    with recursive n(i) as (select 0 union all select i + 1 from n where i < 99) insert into t select i from n`);
  const lists = new KeptLists(database);
  return (...values) => {
    const { sql, params } = lists.shorten({
      sql: `select v from t where v <> ? and v in ${LASTING_LIST} and v <> ?`,
      params: ['0', JSON.stringify(values.map(String)), '99'],
    });
    const found = database.prepare(sql).pluck().all(params).map(Number);
    return { found, isKept: !sql.includes(LASTING_LIST) };
  };
}

it('keeps a list from its second use on, and finds the same rows', () => {
  const find = open();
  expect([1, 2, 3].map(() => find(0, 5, 5, 7, 99))).toEqual(
    [false, true, true].map((isKept) => ({ found: [5, 7], isKept })),
  );
});

it('leaves nothing of one list in the table that goes to another, and keeps the list that is in use', () => {
  const find = open();
  find(98);
  for (let value = 1; value < 90; value++) {
    expect([find(value), find(value), find(98)]).toEqual([
      { found: [value], isKept: false },
      { found: [value], isKept: true },
      { found: [98], isKept: true },
    ]);
  }
  expect(find(1)).toEqual({ found: [1], isKept: false });
});
