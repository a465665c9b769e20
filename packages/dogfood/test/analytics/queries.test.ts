import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { setClock } from '../support/clock.js';
import {
  DEAL,
  figures,
  FIRM,
  OVERVIEW,
  PIPELINE,
  QUERY,
  queryBody,
  SALES,
} from '../support/sales.js';
import { SERVER } from '../support/scratch-database.js';

const app = await bootShared();
const api = app.operator;
const BILL = {
  name: 'bill',
  fields: {
    amount: { type: 'currency' },
    paid_in: { type: 'select', options: [{ value: 'EUR' }, { value: 'USD' }] },
    payer: { type: 'lookup', reference: 'person' },
    mail: { type: 'email' },
    at: { type: 'datetime' },
    tags: { type: 'tags' },
    marks: { type: 'tags' },
  },
};
const PERSON = {
  name: 'person',
  nameField: 'shown',
  fields: { first: { type: 'text' }, shown: { type: 'formula', expression: 'first.upperAscii()' } },
};
const codes = BILL.fields.paid_in;
const SWAP = {
  name: 'swap',
  fields: {
    sold_currency: codes,
    bought_currency: { type: 'text' },
    sold: { type: 'currency' },
    bought_amount: { type: 'currency' },
    fee: { type: 'currency', currency: 'EUR' },
    coins: { type: 'number', scale: 8 },
    free: { type: 'number' },
    owed: { type: 'formula', expression: 'free * 1' },
    paid: { type: 'formula', expression: 'fee + 0.01' },
  },
};
const LEG = {
  name: 'leg',
  sharingModel: 'public_read',
  fields: { bill: { type: 'master_detail', reference: 'bill' }, price: { type: 'currency' } },
};
const read = { allowRead: true };
await api.createPackage({
  id: 'com.test.sales',
  objects: [FIRM, DEAL, BILL, PERSON, SWAP, LEG],
  datasets: [SALES],
  reports: [PIPELINE],
  dashboards: [OVERVIEW],
  translations: [
    {
      de: {
        objects: {
          firm: { fields: { industry: { label: 'Branche', options: { tech: 'Technik' } } } },
        },
        datasets: { sales: { measures: { deals: { label: 'Geschäfte' } } } },
      },
    },
  ],
  permissions: [
    {
      name: 'seller',
      objects: { deal: read, firm: read, leg: read },
      fields: { 'deal.cost': { readable: false }, 'firm.revenue': { readable: false } },
    },
  ],
});
const [seller, stranger] = [await app.member({ sets: ['seller'] }), await app.member()];
const [acme, twin] = await api.createMany('firm', [
  { name: 'Acme', industry: 'tech', revenue: 1000, owner_id: seller.id },
  { name: 'Acme', industry: 'food', revenue: 50 },
]);
await api.createMany('deal', [
  { stage: 'won', amount: 0.1, firm: acme.id, signed: '2031-03-31T22:30:00Z', owner_id: seller.id },
  { stage: 'won', amount: 0.2, firm: twin.id, signed: '2031-03-04T10:00:00Z', owner_id: seller.id },
  { stage: 'open', amount: 500, firm: acme.id, signed: '2031-01-30T10:00:00Z' },
  { stage: 'lost', amount: 0, firm: acme.id, signed: '2031-02-04T10:00:00Z' },
]);
const rows = async (...query) => (await figures(...query)).rows;
const verdict = (caller, dataset, selection) =>
  caller.verdict('POST', QUERY, queryBody(dataset, selection));

it('answers the published client and our own, with labels and in the order of the options', async () => {
  const { analytics } = new ObjectStackClient({ baseUrl: app.url, token: api.token });
  const selection = {
    measures: ['total', 'share'],
    dimensions: ['stage'],
    totals: { groupings: [[]] },
  };
  const answer = await analytics.queryDataset({ datasetName: 'sales', selection });
  expect(answer.rows).toEqual([
    { stage: 'Open', total: 500, share: 0 },
    { stage: 'Won', total: 0.3, share: 1 },
    { stage: 'Lost', total: 0, share: null },
  ]);
  expect(answer.totals).toMatchObject([{ dimensions: [], rows: [{ total: 500.3 }] }]);
  expect(answer.fields).toMatchObject([
    { name: 'stage', type: 'string', label: 'Stage', options: DEAL.fields.stage.options },
    { name: 'total', type: 'number', format: '0,0.00', currency: 'EUR', empty: 0, scale: 2 },
    { name: 'share', empty: null },
  ]);
  expect(
    await createClient({ url: app.url, token: api.token }).analytics.query(SALES, selection),
  ).toEqual(answer);

  const [cube] = await analytics.meta('sales');
  expect(cube.measures[0]).toEqual({ name: 'sales.deals', title: 'Deals', type: 'count' });
  const asCube = await analytics.query({
    cube: 'sales',
    measures: ['sales.deals'],
    where: { stage: 'won' },
  });
  expect(asCube.rows).toEqual([{ 'sales.deals': 2 }]);
});

it("gives labels in the reader's language", async () => {
  const selection = { measures: ['deals'], dimensions: ['industry'] };
  expect(await figures(api, 'sales', selection, { 'accept-language': 'de-AT' })).toMatchObject({
    rows: [{ industry: 'Technik' }, { industry: 'Food' }],
    keys: [{ industry: 'tech' }, { industry: 'food' }],
    fields: [{ label: 'Branche', options: [{ label: 'Technik' }, {}] }, { label: 'Geschäfte' }],
  });
});

it('keeps two firms of one name apart, counts each once, and pages after it has sorted', async () => {
  const selection = {
    measures: ['deals', 'revenue'],
    dimensions: ['firm'],
    order: { deals: 'asc' },
  };
  expect(await figures(api, 'sales', selection)).toMatchObject({
    rows: [
      { firm: 'Acme', deals: 1, revenue: 50 },
      { firm: 'Acme', deals: 3, revenue: 1000 },
    ],
    keys: [{ firm: twin.id }, { firm: acme.id }],
  });
  expect(
    await figures(api, 'sales', { ...selection, offset: 1, limit: 1, totals: { groupings: [[]] } }),
  ).toMatchObject({
    rows: [{ deals: 3 }],
    totals: [{ rows: [{ deals: 4, revenue: 1050 }] }],
    total: 2,
  });
});

it('shows a member their own records, and no field or record that is hidden from them', async () => {
  const selection = { measures: ['total'], dimensions: ['firm', 'industry', 'owner'] };
  const expected = [
    { firm: twin.id, industry: null, owner: seller.email, total: 0.2 },
    { firm: 'Acme', industry: 'Technology', owner: seller.email, total: 0.1 },
  ];
  expect(await rows(seller, 'sales', selection)).toEqual(expected);
  expect(await rows(api, 'sales', selection, { 'x-view-as': seller.id })).toEqual(expected);
  const own = { measures: ['deals'], runtimeFilter: { owner: '{current_user_id}' } };
  expect(await rows(seller, 'sales', own)).toEqual([{ deals: 2 }]);

  const counting = (more) => ({
    object: 'deal',
    measures: [{ name: 'deals', aggregate: 'count' }],
    ...more,
  });
  const deals = { measures: ['deals'] };
  for (const [dataset, asked] of [
    ['sales', { measures: ['costs'] }],
    ['sales', { measures: ['revenue'] }],
    ['sales', { ...deals, runtimeFilter: { 'firm.revenue': { $gt: 1 } } }],
    [counting({ filter: { cost: 1 } }), deals],
    [counting({ dimensions: [{ name: 'x', field: 'cost' }] }), { ...deals, dimensions: ['x'] }],
    [counting({ measures: [{ name: 'deals', aggregate: 'count', filter: { cost: 1 } }] }), deals],
    [
      {
        ...SALES,
        measures: [...SALES.measures, { name: 'x', derived: { op: 'sum', of: ['costs'] } }],
      },
      { measures: ['x'] },
    ],
  ]) {
    expect(await verdict(seller, dataset, asked), JSON.stringify(asked)).toBe(
      '403 PERMISSION_DENIED',
    );
  }
  const prying = { name: 'deals', aggregate: 'sum', field: 'firm.revenue', currency: 'USD' };
  for (const dataset of ['sales', counting({ measures: [prying] })]) {
    expect(await verdict(stranger, dataset, deals)).toBe('403 PERMISSION_DENIED');
  }
  for (const type of ['dataset', 'report', 'dashboard']) {
    expect((await seller.get(`/meta/${type}`)).items).toHaveLength(1);
    expect((await stranger.get(`/meta/${type}`)).items).toEqual([]);
  }
});

it('cuts months in a zone, lists the empty ones, and compares with the month before', async () => {
  const byMonth = { measures: ['deals'], dimensions: ['month'] };
  const { rows: months, fields } = await figures(api, 'sales', {
    ...byMonth,
    timezone: 'Europe/Berlin',
    timeDimensions: [{ dimension: 'month', dateRange: ['2031-03-01', '2031-05-31'] }],
  });
  expect(months).toEqual([
    { month: '2031-03', deals: 1 },
    { month: '2031-04', deals: 1 },
  ]);
  expect(fields[0].periods.at(-1)).toEqual({
    value: '2031-05',
    from: '2031-05-01',
    to: '2031-05-31',
  });

  const february = { signed: { $gte: '2031-02-01', $lte: '2031-02-28' } };
  const compared = {
    measures: ['total'],
    runtimeFilter: february,
    compareTo: { kind: 'previousPeriod' },
  };
  expect(await figures(api, 'sales', { ...compared, dimensions: ['month'] })).toMatchObject({
    rows: [{ month: '2031-02', total: 0, total__compare: 500 }],
    comparedWith: { from: '2031-01-01', to: '2031-01-31' },
  });
  const never = {
    ...compared,
    runtimeFilter: { signed: { $gte: '2031-02-10', $lte: '2031-02-01' } },
  };
  expect(await figures(api, 'sales', never)).not.toHaveProperty('comparedWith');
  // January 30 has no day in February.
  const daily = { ...compared, dimensions: ['month'], dateGranularity: 'day' };
  expect(await rows(api, 'sales', daily)).toEqual([
    { month: '2031-02-04', total: 0, total__compare: 0 },
  ]);
});

it('reads date tokens and named ranges in the zone of the query', async () => {
  const { id } = await api.create('deal', { signed: '2021-06-30T21:00:00Z' });
  setClock('2021-06-30T22:30:00Z');
  const count = async (more) =>
    (await rows(api, 'sales', { measures: ['deals'], ...more }))[0].deals;
  const timezone = 'Europe/Berlin';
  const timeDimensions = [{ dimension: 'signed', dateRange: 'last_month' }];
  expect(await count({ runtimeFilter: { signed: '{today}' } })).toBe(1);
  expect(await count({ runtimeFilter: { signed: '{today}' }, timezone })).toBe(0);
  expect(await count({ timeDimensions })).toBe(0);
  expect(await count({ timeDimensions, timezone })).toBe(1);
  await api.ok('DELETE', `/data/deal/${id}`);
});

const BILLS = {
  object: 'bill',
  dimensions: Object.keys(BILL.fields).map((field) => ({ name: field, field })),
  measures: [
    { name: 'bills', aggregate: 'count' },
    { name: 'total', aggregate: 'sum', field: 'amount' },
  ],
};

it('adds no amounts across currencies, and groups odd values as filters find them', async () => {
  const payer = (await api.create('person', { first: 'ada' })).id;
  const bills = await api.createMany('bill', [
    {
      amount: 999_999_999_999_999,
      paid_in: 'EUR',
      payer,
      mail: 'A@example.com',
      at: '9999-12-31T23:00:00Z',
    },
    {
      amount: -999_999_999_999_999,
      paid_in: 'EUR',
      payer,
      mail: 'a@example.com',
      at: '0001-01-01T01:00:00Z',
    },
    { amount: 5.25, paid_in: 'USD' },
  ]);
  const byCurrency = { measures: ['total'], dimensions: ['paid_in'], totals: { groupings: [[]] } };
  expect(await figures(api, BILLS, byCurrency)).toMatchObject({
    rows: [{ total: 0 }, { total: 5.25 }],
    totals: [{ rows: [{ total: null }] }],
    fields: [{}, { mixesCurrencies: true }],
  });
  const dollars = await figures(api, BILLS, {
    measures: ['total'],
    runtimeFilter: { paid_in: 'USD' },
  });
  expect(dollars).toMatchObject({ rows: [{ total: 5.25 }], fields: [{ currency: 'USD' }] });

  // The seller may read these, but not the bills that name their currencies.
  await api.createMany(
    'leg',
    bills.map(({ id }) => ({ bill: id, price: 1 })),
  );
  const legs = { object: 'leg', measures: [{ name: 'total', aggregate: 'sum', field: 'price' }] };
  const inEuros = { measures: ['total'], runtimeFilter: { 'bill.paid_in': 'EUR' } };
  expect(await rows(api, legs, inEuros)).toEqual([{ total: 2 }]);
  for (const reader of [api, seller]) {
    expect(await rows(reader, legs, { measures: ['total'] })).toEqual([{ total: null }]);
  }

  expect(await rows(api, BILLS, { measures: ['bills'], dimensions: ['payer', 'mail'] })).toEqual([
    { payer: null, mail: null, bills: 1 },
    { payer: 'ADA', mail: 'a@example.com', bills: 2 },
  ]);
  for (const timezone of ['Asia/Tokyo', 'America/Lima']) {
    const days = await rows(api, BILLS, { measures: ['bills'], dimensions: ['at'], timezone });
    expect(days.map(({ at }) => at)).toEqual([null, '0001-01-01', '9999-12-31']);
  }
});

const SWAPS = {
  object: 'swap',
  measures: [
    ...['sold', 'bought_amount', 'fee', 'coins', 'free', 'owed', 'paid'].map((field) => ({
      name: field,
      aggregate: 'sum',
      field,
    })),
    { name: 'euros', aggregate: 'sum', field: 'sold', currency: 'EUR' },
    { name: 'gains', aggregate: 'sum', field: 'fee', filter: { fee: { $ne: 7 } } },
    { name: 'net', derived: { op: 'difference', of: ['sold', 'fee'] } },
  ],
};

/** Some measures over just these records. */
async function sumsOf(swaps, ...measures) {
  const ids = (await api.createMany('swap', swaps)).map(({ id }) => id);
  const [row] = await rows(api, SWAPS, { measures, runtimeFilter: { id: { $in: ids } } });
  return Object.values(row);
}

it("finds each amount's own currency, and adds none that is named to another or to an unknown one", async () => {
  const swap = { sold: 5, sold_currency: 'EUR', bought_amount: 6, bought_currency: 'USD', fee: 1 };
  const inYen = { ...swap, bought_currency: 'JPY' };
  expect(await sumsOf([swap, inYen], 'sold', 'bought_amount', 'net')).toEqual([10, null, 8]);
  expect(await sumsOf([{ ...swap, sold_currency: 'USD' }], 'sold', 'net')).toEqual([5, null]);
  const unnamed = { sold: 2, bought_amount: 2, bought_currency: '' };
  expect(await sumsOf([swap, unnamed], 'sold', 'bought_amount', 'euros')).toEqual([null, null, 7]);
  expect(await sumsOf([unnamed, unnamed], 'sold')).toEqual([4]);
});

it('keeps the cents where huge amounts cancel out', async () => {
  for (const [field, values, sum] of [
    ['fee', [999_999_999_999_999, -999_999_999_999_998, 0.07], 1.07],
    ['fee', [99_999_999_999_999.9, -99_999_999_999_999, -0.29], 0.61],
    ['fee', [12_345_678_901_234.56, -12_345_678_901_234], 0.56],
    ['fee', [1e14, ...Array(11).fill(-9_090_909_090_909.09)], 0.01],
    ['coins', [987_654_321.1, -987_654_321, 1e-8], 0.10000001],
    ['free', [999_999_999_999_999, -999_999_999_999_998, 0.07], 1.07],
    ['free', [99_999_999_999_999.9, -99_999_999_999_999, -0.29], 0.61],
    ['free', [12_345_678_901_234.56, -12_345_678_901_234], 0.56],
    ['free', [987_654_321.1, -987_654_321, 1e-8], 0.10000001],
  ]) {
    const measures = field === 'fee' ? [field, 'gains'] : [field];
    const swaps = values.map((value) => ({ [field]: value }));
    expect(await sumsOf(swaps, ...measures), String(values)).toEqual(measures.map(() => sum));
  }
  const swaps = [9_876_543_210_987, -9_876_543_210_987, 0.0007].map((free) => ({ free }));
  const fees = [9_999_999_999_999.1, -9_999_999_999_999].map((fee) => ({ fee }));
  expect(await sumsOf([...swaps, ...fees], 'owed', 'paid')).toEqual([0.0007, 0.12]);
});

// The bounds are the same on every database, and a server takes seconds to reach them.
it.skipIf(SERVER)('refuses more rows or groups than it can give whole', async () => {
  const words = (count) => Array.from({ length: count }, (_, at) => `w${at}`);
  const { id } = await api.create('bill', { tags: words(101), marks: words(100) });
  const selection = { measures: ['bills'], dimensions: ['tags', 'marks'], runtimeFilter: { id } };
  const refusal = async (asked) =>
    (await api.send('POST', QUERY, queryBody(BILLS, asked))).body.error.message;
  expect(await refusal(selection)).toContain('at most 10000 rows');
  expect(
    await figures(api, BILLS, { ...selection, order: { tags: 'desc' }, limit: 1 }),
  ).toMatchObject({
    rows: [{ tags: 'w100', marks: 'w0', bills: 1 }],
    total: 10_100,
  });
  const many = { name: 'many', derived: { op: 'sum', of: Array(99).fill('bills') } };
  const costly = queryBody(
    { ...BILLS, measures: [...BILLS.measures, many] },
    { ...selection, measures: ['many'], limit: 1 },
  );
  expect((await api.send('POST', QUERY, costly)).body.error.message).toContain(
    'at most 5000 groups',
  );
  await api.update('bill', id, { tags: words(1000), marks: words(101) });
  expect(await refusal({ ...selection, limit: 1 })).toContain('at most 100000 groups');
});

it('says what is wrong with a query', async () => {
  const deals = { measures: ['deals'] };
  const looped = {
    object: 'deal',
    measures: [{ name: 'deals', derived: { op: 'sum', of: ['deals'] } }],
  };
  const range = (dimension, dateRange) => ({
    ...deals,
    timeDimensions: [{ dimension, dateRange }],
  });
  const compareTo = { kind: 'previousYear' };
  for (const [dataset, selection, status, words] of [
    ['nothing', deals, 404, 'There is no dataset "nothing"'],
    ['sales', { measures: ['totl'] }, 400, 'Did you mean "total"'],
    ['sales', { ...deals, dimensions: ['total'] }, 400, 'has no dimension "total"'],
    ['sales', { ...deals, filter: {} }, 400, '"filter"'],
    ['sales', { ...deals, order: { stage: 'asc' } }, 400, '"stage" is none'],
    ['sales', { ...deals, totals: { groupings: [['stage']] } }, 400, '"stage" is none'],
    ['sales', { ...deals, timezone: 'Mars' }, 400, 'Expected a zone'],
    ['sales', { ...deals, runtimeFilter: { signed: '{todya}' }, timezone: 'UTC' }, 400, '{today}'],
    ['sales', { ...deals, compareTo }, 400, 'needs a period'],
    ['sales', range('stage', 'today'), 400, 'holds no date'],
    ['sales', range('month', 'soon'), 400, 'last_30_days'],
    [
      'sales',
      { ...range('month', ['2031-01-01', '2031-01-01T10:00Z']), compareTo },
      400,
      'whole days',
    ],
    [looped, deals, 400, 'derived from itself'],
  ]) {
    const answer = await api.send('POST', QUERY, queryBody(dataset, selection));
    expect([answer.status, answer.body.error?.message]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  }
});
