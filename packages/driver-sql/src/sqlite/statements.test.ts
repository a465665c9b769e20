import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { compileSelect } from '../query/compile-select.js';
import { calculate, column, compare, not, or } from '../query/predicate.js';
import { METERED_SYNTAX } from './sqlite-syntax.js';
import { Statements } from './statements.js';

const [SIZE, ROWS] = [column('size'), 6100];
const none = compare(SIZE, '<', 0);

/** How often a scan reports its effort, if other organizations have written between its rows. */
function beatsOf(selection, spacing = 1) {
  const database = new Sqlite(':memory:');
  onTestFinished(() => database.close());
  database.exec(`create table thing (id, size);
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${ROWS})
    insert into thing (rowid, id, size) select ${spacing} * i, i, 1 from n`);
  let beats = 0;
  const source = { table: 'thing', columns: [column('id')], guard: true };
  new Statements(database, () => beats++).rows(compileSelect(METERED_SYNTAX, source, selection));
  return beats;
}

it.each([1, 2, 10, 64])(
  'can stop a light scan at every 61st of rows that lie %i apart',
  (spacing) => {
    expect(beatsOf({ where: none }, spacing)).toBe(ROWS / 61);
  },
);

it.each(
  Object.entries({
    'many tests': { where: or(...Array.from({ length: 65 }, (_, at) => compare(SIZE, '<', -at))) },
    'a test of a text': { where: { kind: 'text', subject: SIZE, match: 'contains', text: 'x' } },
    'a sort by a calculation': {
      orderBy: [{ by: calculate('greatest', SIZE, SIZE), descending: false }],
    },
  }),
)('can stop a scan with %s more often', (_name, selection) => {
  expect(beatsOf(selection)).toBeGreaterThan(ROWS / 32);
});

it('reads only the rows of a page after finding it, also where its limit holds a test', () => {
  const database = new Sqlite(':memory:');
  onTestFinished(() => database.close());
  database.exec('create table thing (id primary key, size); create table stamp (id)');
  const source = { table: 'thing', columns: [calculate('greatest', SIZE, SIZE)], guard: true };
  const { sql, params } = compileSelect(METERED_SYNTAX, source, {
    where: not({ kind: 'exists', table: 'stamp', where: true }),
    orderBy: [{ by: column('id'), descending: false }],
    limit: 25,
  });
  const steps = new Statements(database, () => undefined)
    .rows({ sql: `explain query plan ${sql}`, params })
    .filter(([, parent]) => parent === 0)
    .map((step) => step.at(-1));
  expect(steps.slice(1, 3)).toEqual([
    'SCAN page',
    expect.stringMatching(/^SEARCH t0 .*\(id=\?\)$/),
  ]);
});
