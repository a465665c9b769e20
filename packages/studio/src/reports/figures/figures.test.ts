import { describe, expect, it } from 'vitest';
import { selectionOf } from '../questions/question.js';
import { Cube } from './cube.js';
import { formatOf } from './figure-format.js';
import { pivotOf } from './pivot.js';
import { plotOf } from './plot.js';
import { toCsv } from './to-csv.js';

const FIELDS = {
  month: {
    type: 'date',
    granularity: 'month',
    periods: ['2031-01', '2031-02', '2031-03', '2031-04'].map((value) => ({ value })),
  },
  firm: { type: 'lookup', reference: 'firm' },
  stage: {
    type: 'string',
    options: ['a', 'b', 'c', 'd'].map((value) => ({ value, label: value })),
  },
  sum: { type: 'number', role: 'measure', empty: 0, isAdditive: true, filter: { paid: true } },
  mean: { type: 'number', role: 'measure', empty: null },
};
const NAMES = { f1: 'Acme', f2: 'Acme', f3: '=1+1' };
const DEALS = [
  { month: '2031-01', firm: 'f1', stage: 'a', amount: 10 },
  { month: '2031-01', firm: 'f2', stage: 'a', amount: 30 },
  { month: '2031-03', firm: 'f1', stage: 'c', amount: 50 },
];

/** Answers as the server would, for records that are in the dimensions' order. */
function answered(rows, { columns = [], hasSubtotals = false, measures = ['sum'], ...more } = {}) {
  const { order = [], deals = DEALS, limit, fields = {} } = more;
  const shape = { rows, columns, hasSubtotals };
  const selection = selectionOf(shape, { measures, filters: [], order });
  function table(dimensions, most) {
    const keyOf = (deal) => Object.fromEntries(dimensions.map((name) => [name, deal[name]]));
    const groups = new Map();
    for (const deal of deals) {
      const key = JSON.stringify(keyOf(deal));
      groups.set(key, [...(groups.get(key) ?? []), deal.amount]);
    }
    const all = [...groups].map(([key, amounts]) => {
      const [keys, sum] = [JSON.parse(key), amounts.reduce((a, b) => a + b)];
      return { keys, row: { ...keys, firm: NAMES[keys.firm], sum, mean: sum / amounts.length } };
    });
    if (order[0]?.by === 'sum') all.sort((a, b) => b.row.sum - a.row.sum);
    const [shown, total] = [all.slice(0, most), all.length];
    const keys = shown.map((each) => each.keys);
    return { dimensions, total, keys, filters: keys, rows: shown.map(({ row }) => row) };
  }
  const answer = {
    ...table(selection.dimensions, limit),
    totals: selection.totals?.groupings.map((each) => table(each)),
    fields: [...selection.dimensions, ...measures].map((name) => ({
      ...{ name, label: name, role: 'dimension' },
      ...FIELDS[name],
      ...fields[name],
    })),
    object: 'deal',
    where: { open: true },
    timezone: 'Asia/Tokyo',
  };
  return [new Cube(answer), { shape, selection }];
}

function lines(...input) {
  const { rows, total } = pivotOf(...answered(...input));
  return [...rows, total].map(({ labels, figures }) =>
    [...labels, ...figures().map(({ text }) => text)].join('|'),
  );
}
const BY_SUM = [{ by: 'sum', direction: 'desc' }];

describe('a table', () => {
  it('shows an empty period as zero for a sum and as a gap for a mean, and takes totals from the server', () => {
    expect(lines(['month'], { measures: ['sum', 'mean'] })).toEqual([
      'Jan 2031|40|20',
      'Feb 2031|0|—',
      'Mar 2031|50|50',
      'Apr 2031|0|—',
      'Total|90|30',
    ]);
  });

  it('keeps two records of one name apart, above their subtotal', () => {
    expect(lines(['month', 'firm'], { hasSubtotals: true })).toEqual([
      'Jan 2031|Acme|10',
      'Jan 2031|Acme|30',
      'Jan 2031|Total|40',
      'Feb 2031||0',
      'Mar 2031|Acme|50',
      'Mar 2031|Total|50',
      'Apr 2031||0',
      'Total||90',
    ]);
  });

  it('has a column for every period in its place, and totals both ways', () => {
    expect(lines(['firm'], { columns: ['month'], order: BY_SUM })).toEqual([
      'Acme|10|0|50|0|60',
      'Acme|30|0|0|0|30',
      'Total|40|0|50|0|90',
    ]);
  });

  it('ranks flat rows across groups, and groups by their subtotals', () => {
    expect(lines(['firm', 'month'], { order: BY_SUM })).toEqual([
      'Acme|Mar 2031|50',
      'Acme|Jan 2031|30',
      'Acme|Jan 2031|10',
      '|Feb 2031|0',
      '|Apr 2031|0',
      'Total||90',
    ]);
    const deals = [...DEALS, { firm: 'f3', stage: 'a', amount: 20 }];
    expect(lines(['stage', 'firm'], { order: BY_SUM, hasSubtotals: true, deals })).toEqual([
      'a|Acme|30',
      'a|=1+1|20',
      'a|Acme|10',
      'a|Total|60',
      'c|Acme|50',
      'c|Total|50',
      'Total||110',
    ]);
  });

  it('shows no zero for a period that a limit has cut off', () => {
    expect(lines(['month'], { limit: 1 })).toEqual(['Jan 2031|40', 'Total|90']);
    expect(lines(['month'], { limit: 1, order: BY_SUM })).toEqual(['Mar 2031|50', 'Total|90']);
  });

  it("leads from a figure to the records of the query, the group and the measure, in the query's zone", () => {
    const { rows } = pivotOf(...answered(['firm'], { columns: ['month'] }));
    const [january, february] = rows[1].figures();
    expect([january.scope, february.scope]).toEqual([
      {
        object: 'deal',
        where: { $and: [{ open: true }, { firm: 'f2', month: '2031-01' }, { paid: true }] },
        timeZone: 'Asia/Tokyo',
        label: 'Acme, Jan 2031',
      },
      undefined,
    ]);
  });

  it('exports bare numbers, and text that no spreadsheet runs', () => {
    const deals = [{ firm: 'f3', stage: '-a;"b"', amount: -1234.5 }];
    expect(toCsv(pivotOf(...answered(['firm'], { columns: ['stage'], deals })))).toBe(
      `\uFEFF"firm","'-a;""b"": sum","Total: sum"\r\n"'=1+1",-1234.5,-1234.5\r\n"Total",-1234.5,-1234.5\r\n`,
    );
  });
});

describe('a chart', () => {
  function plotted(kind, ...input) {
    const [cube, question] = answered(...input);
    return plotOf(cube, kind, question);
  }
  const valuesOf = ({ categories }) =>
    categories.map(({ figures }) => figures.map(({ value }) => value));

  it('stacks sums and no means, with zeros and gaps', () => {
    const [sums, means] = ['sum', 'mean'].map((measure) =>
      plotted('area', ['month'], { columns: ['stage'], measures: [measure] }),
    );
    expect([sums.isStacked, ...valuesOf(sums)]).toEqual([true, [40, 0], [0, 0], [0, 50], [0, 0]]);
    expect([means.isStacked, valuesOf(means)[1]]).toEqual([false, [null, null]]);
  });

  it('neither stacks areas nor gives two axes to figures with a loss', () => {
    const deals = [...DEALS, { month: '2031-04', stage: 'a', amount: -1 }];
    expect(plotted('area', ['month'], { columns: ['stage'], deals }).isStacked).toBe(false);
    const twoUnits = { measures: ['sum', 'mean'], fields: { sum: { currency: 'EUR' } } };
    expect(plotted('column', ['month'], twoUnits).series.map(({ isApart }) => isApart)).toEqual([
      false,
      true,
    ]);
    expect(plotted('column', ['month'], { ...twoUnits, deals })).toBeUndefined();
  });

  it('draws no line to the records without a date', () => {
    const deals = [...DEALS, { month: null, amount: 7 }];
    expect(valuesOf(plotted('line', ['month'], { deals }))).toEqual([
      [40],
      [0],
      [50],
      [0],
      [],
      [7],
    ]);
  });

  it('gives an option the same colour, whichever others have records', () => {
    const colours = (parts) => parts.map(({ colour }) => colour);
    const deals = [{ month: '2031-01', stage: null, amount: 1 }, DEALS[2]];
    expect(colours(plotted('pie', ['stage']).categories)).toEqual([0, 2]);
    expect(colours(plotted('line', ['month'], { columns: ['stage'], deals }).series)).toEqual([
      4, 2,
    ]);
  });

  it('keeps an empty stage in the middle of a funnel', () => {
    expect(valuesOf(plotted('funnel', ['stage']))).toEqual([[40], [0], [50]]);
  });

  it.each([
    ['sums', {}, 'pie'],
    ['means', { measures: ['mean'] }, 'bar'],
    ['a loss', { deals: [...DEALS, { stage: 'd', amount: -1 }] }, 'bar'],
    ['the first few', { limit: 1 }, 'bar'],
    ['overlapping groups', { fields: { stage: { isList: true } } }, 'bar'],
  ])('draws a pie only of the parts of a whole: %s', (_, input, kind) => {
    expect(plotted('pie', ['stage'], input).kind).toBe(kind);
  });

  it('leaves to a table what has too many series, or periods that cannot be filled', () => {
    const deals = Array.from({ length: 13 }, (_, at) => ({ ...DEALS[0], stage: `s${at}` }));
    expect(plotted('line', ['month'], { columns: ['stage'], deals })).toBeUndefined();
    expect(
      plotted('line', ['month'], { fields: { month: { periods: undefined } } }),
    ).toBeUndefined();
  });
});

it.each([
  [{}, 1234.567, '1,234.57', '1.234,57'],
  [{ scale: 4 }, 0.1234, '0.1234', '0,1234'],
  [{ format: '0,0' }, -0.2, '0', '0'],
  [{ format: '0.0%' }, 0.256, '25.6%', '25,6 %'],
  [{ format: '0.0%', isPercentage: true }, 25.6, '25.6%', '25,6 %'],
  [{ currency: 'EUR', scale: 2 }, 1234.5, '€1,234.50', '1.234,50 €'],
  [{ currency: 'JPY' }, 1234, '¥1,234', '1.234 ¥'],
  [{ format: '$0,0', currency: 'EUR' }, 1234.5, '€1,235', '1.235 €'],
  [{ format: '$0,0.00' }, 5, '$5.00', '5,00 $'],
  [{ format: '0.0a' }, 1_250_000, '1.3M', '1,3 Mio.'],
  [{ format: '0.[00]', currency: 'coins' }, 1.5, '1.5', '1,5'],
])('writes a figure of %j', (measure, value, ...texts) => {
  const write = (locale) => formatOf(measure, measure.isPercentage, locale);
  expect(['en-US', 'de-DE'].map((locale) => write(locale).full(value).replace(/\s/g, ' '))).toEqual(
    texts,
  );
});
