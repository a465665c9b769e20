import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { datasetModel, shiftDay } from '../support/dataset-model.js';

const SEED = Number(process.env.MODEL_SEED ?? 1);
const RUNS = Number(process.env.MODEL_RUNS ?? 40);

const options = (...values) => values.map((value) => ({ value }));
const firm = { type: 'lookup', reference: 'firm' };
const OBJECTS = [
  {
    name: 'firm',
    fields: {
      name: { type: 'text' },
      revenue: { type: 'currency' },
      founded: { type: 'datetime' },
      trades: { type: 'tags' },
      holding: firm,
    },
  },
  {
    name: 'deal',
    fields: {
      stage: { type: 'select', options: options('open', 'won', 'lost') },
      note: { type: 'text' },
      amount: { type: 'currency' },
      double: { type: 'formula', expression: 'amount * 2', scale: 2 },
      hot: { type: 'boolean' },
      tags: { type: 'tags' },
      due: { type: 'date' },
      signed: { type: 'datetime' },
      firm,
      partners: { ...firm, multiple: true },
    },
  },
];
const dimension = (field, type?) => ({ name: field.replaceAll('.', '_'), field, type });
const measure = (aggregate, field, filter?) => ({
  name: `${aggregate}_${field.replaceAll('.', '_')}${filter ? '_if' : ''}`,
  aggregate,
  field,
  filter,
});
const DATES = ['due', 'signed', 'firm.founded'].map((field) => dimension(field, 'date'));
const DATASET = {
  name: 'deals',
  object: 'deal',
  dimensions: [
    ...['stage', 'note', 'hot', 'tags', 'firm', 'partners'].map((field) => dimension(field)),
    ...['firm.name', 'firm.trades', 'firm.holding', 'firm.holding.name'].map((field) =>
      dimension(field),
    ),
    ...DATES,
  ],
  measures: [
    { name: 'deals', aggregate: 'count' },
    { name: 'won', aggregate: 'count', filter: { stage: 'won' } },
    ...['sum', 'avg', 'min', 'count', 'count_distinct'].flatMap((aggregate) => [
      measure(aggregate, 'amount'),
      measure(aggregate, 'firm.revenue'),
      measure(aggregate, 'firm.holding.revenue', { hot: true }),
    ]),
    measure('sum', 'amount', { 'firm.revenue': { $gt: 100 } }),
    measure('sum', 'double'),
    measure('avg', 'hot'),
    measure('sum', 'hot', { stage: 'won' }),
    measure('max', 'signed'),
    measure('count', 'note'),
    measure('count_distinct', 'note'),
    { name: 'rate', derived: { op: 'ratio', of: ['sum_amount', 'won'] } },
    { name: 'rest', derived: { op: 'difference', of: ['sum_amount', 'sum_amount_if'] } },
  ],
};
const ZONES = [
  undefined,
  'Europe/Berlin',
  'America/Sao_Paulo',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
];
// The turns of years with and without a week 53, changes of the clocks, and years far from the present.
const DAYS = [
  '2020-12-31',
  '2021-03-28',
  '2021-10-03',
  '2021-10-31',
  '2021-12-31',
  '2018-11-04',
  '1961-09-30',
  '2301-06-30',
];

it('gives the figures of a plain model, to each reader, and the records behind them', async () => {
  let state = SEED;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  const some = (list, most) => [
    ...new Set(Array.from({ length: below(most + 1) * Math.sign(list.length) }, () => pick(list))),
  ];
  const maybe = (value) => (random() < 0.15 ? null : value);
  const money = () => maybe(pick([0.1, 0.2, 19.99, -7.35, (below(2e9) - 1e8) / 100]));
  const moment = () =>
    maybe(
      new Date(Date.parse(pick(DAYS)) + (below(200) - 100) * 1_800_000 - below(2)).toISOString(),
    );
  const words = () =>
    maybe(Array.from({ length: below(4) }, () => pick(['a', 'A', 'a ', 'é"\\', '😀'])));

  const app = await boot();
  const api = app.operator;
  const objects = { deal: { allowRead: true }, firm: { allowRead: true } };
  await api.createPackage({
    id: 'com.test.model',
    objects: OBJECTS,
    permissions: [{ name: 'staff', objects }],
    datasets: [DATASET],
  });
  const member = await app.member({ sets: ['staff'] });
  const owner = () => (random() < 0.7 ? { owner_id: member.id } : {});
  const firms = [];
  for (let round = 0; round < 2; round++) {
    const made = Array.from({ length: 6 }, () => ({
      name: pick(['Acme', 'acme', 'Bolt', null]),
      revenue: money(),
      founded: moment(),
      trades: words(),
      holding: maybe(pick(firms)?.id ?? null),
      ...owner(),
    }));
    firms.push(...(await api.createMany('firm', made)));
  }
  const ids = firms.map(({ id }) => id);
  const deals = await api.createMany(
    'deal',
    Array.from({ length: 150 }, () => ({
      stage: maybe(pick(['open', 'won', 'lost'])),
      note: maybe(pick(['', 'x', 'X', 'x '])),
      amount: money(),
      hot: maybe(random() < 0.5),
      tags: words(),
      due: moment()?.slice(0, 10) ?? null,
      signed: moment(),
      firm: maybe(pick(ids)),
      partners: some(ids, 2),
      ...owner(),
    })),
  );

  let [figures, opened] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const reader = pick([api, member]);
    const mine = (records) =>
      records.filter((each) => reader === api || each.owner_id === member.id);
    const model = datasetModel(
      DATASET,
      mine(deals),
      new Map(mine(firms).map((each) => [each.id, each])),
    );
    const names = (list, most) => some(list, most).map(({ name }) => name);
    const dimensions = [...new Set([...names(DATASET.dimensions, 2), ...names(DATES, 1)])];
    const [from, length] = [
      shiftDay(pick(DAYS.slice(0, 5)), below(3) - 1),
      1 + below(pick([4, 200])),
    ];
    const isRanged = random() < 0.5;
    const kind = isRanged ? pick([undefined, 'previousPeriod', 'previousYear']) : undefined;
    const selection = {
      measures: [...new Set([pick(DATASET.measures).name, ...names(DATASET.measures, 5)])],
      dimensions,
      dateGranularity: pick(['day', 'week', 'month', 'quarter', 'year']),
      timezone: pick(ZONES),
      runtimeFilter: pick([
        undefined,
        undefined,
        { hot: true },
        { amount: { $gt: 1 } },
        { 'firm.name': null },
      ]),
      timeDimensions: isRanged
        ? [{ dimension: pick(DATES).name, dateRange: [from, shiftDay(from, length - 1)] }]
        : [],
      compareTo: kind && { kind },
      totals: { groupings: [[], some(dimensions, 1)] },
    };
    // Whole months are compared with whole months, which the scenario of comparisons shows.
    if (
      kind === 'previousPeriod' &&
      from.endsWith('-01') &&
      shiftDay(from, length).endsWith('-01')
    ) {
      continue;
    }
    const earlier = {
      previousPeriod: (day) => shiftDay(day, length),
      previousYear: (day) => `${Number(day.slice(0, 4)) + 1}${day.slice(4)}`,
    }[kind];

    const answer = await reader.ok('POST', '/analytics/dataset/query', {
      datasetName: 'deals',
      selection,
    });
    const why = `seed ${SEED}, run ${run}: ${JSON.stringify(selection)}`;
    for (const table of [{ ...answer, dimensions }, ...answer.totals]) {
      const found = table.rows.map((row, at) => [
        JSON.stringify(table.dimensions.map((name) => table.keys[at][name])),
        Object.fromEntries(
          Object.entries(row).filter(([name]) => !table.dimensions.includes(name)),
        ),
      ]);
      const expected = model(selection, table.dimensions, earlier);
      expect(Object.fromEntries(found), why).toEqual(expected);
      expect(found, why).toHaveLength(Object.keys(expected).length);
      figures += found.length;
    }

    if (answer.rows.length === 0) continue;
    const at = below(answer.rows.length);
    const { total } = await reader.ok('POST', '/data/deal/query', {
      where: [answer.where, answer.filters[at]],
      timeZone: answer.timezone,
      limit: 1,
    });
    const key = JSON.stringify(dimensions.map((name) => answer.keys[at][name]));
    expect(total, why).toBe(
      model({ ...selection, measures: ['deals'] }, dimensions)[key]?.deals ?? 0,
    );
    opened += total;
  }
  expect(figures).toBeGreaterThan(RUNS * 5);
  expect(opened).toBeGreaterThan(RUNS);
});
