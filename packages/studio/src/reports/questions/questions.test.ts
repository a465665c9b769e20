import { SelectionSchema } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { fieldOf } from '../../fields/model.js';
import { controlsOf } from './controls.js';
import { partsOf } from './report-questions.js';
import { questionOf } from './widget-question.js';

const TYPES = {
  created_at: 'datetime',
  closed: 'date',
  stage: 'select',
  amount: 'number',
  won: 'boolean',
  name: 'text',
};
const find = (name) => TYPES[name] && fieldOf('deal', name, { type: TYPES[name] });

const DASHBOARD = {
  dateRange: { defaultRange: 'this_month' },
  globalFilters: [
    { field: 'stage', defaultValue: 'open' },
    { name: 'size', field: 'amount' },
    { field: 'won' },
    { field: 'name', targetWidgets: ['other'] },
  ],
};

function ask(widget, address = '', dashboard = DASHBOARD) {
  const controls = controlsOf(dashboard, new URLSearchParams(address));
  const question = questionOf({ id: 'w', values: ['total'], ...widget }, controls, find);
  SelectionSchema.parse(question.selection);
  return {
    ...question,
    ...question.selection,
    unheeded: question.unheeded.map(({ name }) => name),
  };
}

it('narrows a widget by its own filter, and by the defaults until the address says otherwise', () => {
  expect(ask({ filter: { amount: { $gt: 0 } } })).toMatchObject({
    runtimeFilter: { $and: [{ amount: { $gt: 0 } }, { stage: { $eq: 'open' } }] },
    timeDimensions: [{ dimension: 'created_at', dateRange: 'this_month' }],
  });
  expect(ask({}, 'f.stage=&f.size=0&f.won=false&dateRange=2031-01-01..2031-02-01')).toMatchObject({
    runtimeFilter: { $and: [{ amount: { $eq: 0 } }, { won: { $eq: false } }] },
    timeDimensions: [{ dateRange: ['2031-01-01', '2031-02-01'] }],
  });
});

it.each(['', 'constructor', '2031-02-30..2031-03-01', '2031-02-02..2031-02-01', '2031-01-01..'])(
  'takes the range "%s" for all time, and says so in its control',
  (range) => {
    expect(ask({}, `dateRange=${range}`).timeDimensions).toBeUndefined();
    expect(controlsOf(DASHBOARD, new URLSearchParams({ dateRange: range }))[0].value).toBe('');
  },
);

it('takes a filter of the type "date" for a second range', () => {
  const dashboard = { dateRange: {}, globalFilters: [{ field: 'closed', type: 'date' }] };
  expect(ask({}, 'f.closed=last_year', dashboard).timeDimensions).toEqual([
    { dimension: 'closed', dateRange: 'last_year' },
  ]);
});

it('follows bindings, and names each filter that a widget ignores', () => {
  const filterBindings = { dateRange: 'closed', stage: false, size: 'weight' };
  const question = ask({ filterBindings }, 'f.size=5&f.name=ink');
  expect(question.timeDimensions).toEqual([{ dimension: 'closed', dateRange: 'this_month' }]);
  expect([question.runtimeFilter, question.unheeded]).toEqual([
    undefined,
    ['stage', 'size', 'name'],
  ]);
  expect(ask({ id: 'other' }, 'f.stage=&f.name=ink').runtimeFilter).toEqual({
    $and: [{ name: { $contains: 'ink' } }],
  });
});

it.each([
  [{}, '', 'created_at'],
  [{}, 'dateRange=', undefined],
  [{ filter: { closed: { $gte: '{last_month_start}', $lte: '{today}' } } }, 'dateRange=', 'closed'],
  [{ filter: { closed: { $gte: '{last_month_start}' } } }, 'dateRange=', undefined],
  [{ filter: { amount: { $between: [1, 2] } } }, 'dateRange=', undefined],
  [{ type: 'pie', dimensions: ['stage'] }, '', undefined],
])('compares %j at "%s" along %s', (widget, address, dimension) => {
  expect(ask({ compareTo: 'previousYear', ...widget }, address).compareTo).toEqual(
    dimension && { kind: 'previousYear', dimension },
  );
});

it.each([
  [undefined, ['a'], 'metric', [], []],
  ['gauge', [], 'metric', [], []],
  ['treemap', ['a', 'b'], 'table', ['a', 'b'], []],
  ['horizontal-bar', ['a'], 'bar', ['a'], []],
  ['line', ['a', 'b'], 'line', ['a'], ['b']],
  ['line', ['a', 'b', 'c'], 'table', ['a', 'b', 'c'], []],
  ['pivot', ['a', 'b', 'c'], 'table', ['a', 'b'], ['c']],
])('draws a %s by %j as a %s', (type, dimensions, kind, rows, columns) => {
  expect(ask({ type, dimensions })).toMatchObject({
    kind,
    shape: { rows, columns },
    dimensions: [...rows, ...columns],
  });
});

it('sorts by what is selected, and limits no grid', () => {
  const options = { sortBy: 'total', sortOrder: 'desc', limit: 5 };
  expect(ask({ type: 'bar', dimensions: ['a'], options })).toMatchObject({
    order: { total: 'desc' },
    limit: 5,
  });
  const grid = ask({ type: 'pivot', dimensions: ['a', 'b'], options: { ...options, sortBy: 'c' } });
  expect([grid.order, grid.limit]).toEqual([undefined, undefined]);
});

it.each([
  ['tabular', [[]]],
  ['summary', [[], ['a'], ['a', 'b']]],
  ['matrix', [[], ['a', 'b'], ['c']]],
])('asks for the totals of a %s report', (type, groupings) => {
  const [{ table }] = partsOf({ type, rows: ['a', 'b'], columns: ['c'], values: ['n'] });
  expect(table.selection).toEqual({
    measures: ['n'],
    dimensions: ['a', 'b', 'c'],
    totals: { groupings },
  });
});

it("gives each block of a joined report the report's dataset and filter, in its chart too", () => {
  const chart = { type: 'radar', yAxis: 'sum' };
  const parts = partsOf({
    type: 'joined',
    dataset: 'deals',
    runtimeFilter: { won: true },
    blocks: [
      {
        type: 'matrix',
        rows: ['a'],
        columns: ['b'],
        values: ['n'],
        runtimeFilter: { x: 1 },
        chart,
      },
      { dataset: 'leads', values: ['n'] },
    ],
  });
  expect(parts.map(({ table }) => table.dataset)).toEqual(['deals', 'leads']);
  expect(parts[0].chart).toMatchObject({
    kind: 'column',
    selection: {
      measures: ['sum'],
      dimensions: ['a', 'b'],
      runtimeFilter: { $and: [{ won: true }, { x: 1 }] },
    },
  });
});
