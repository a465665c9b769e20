import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const seed = Number(process.env.MODEL_SEED ?? 20);
const FORMULAS = Number(process.env.FORMULAS ?? 90);

const pick = (...values) => fc.constantFrom(...values);
const spelt = (parts, ...values) =>
  fc.tuple(...values).map((drawn) => String.raw({ raw: parts }, ...drawn));
const or = (...choices) => fc.oneof(...choices);

// No number has more than four digits and no product more than three factors, so results stay within 14 digits.
const leaf = pick('a', 'b', 'money', 'whole', 'firm.rate', 'parts', '0.1', '2.5', '3', '-1', '0');
const product = or(leaf, spelt`${leaf} * ${leaf}`, spelt`${leaf} * (${leaf} - ${leaf}) * ${leaf}`);
const sum = or(
  product,
  spelt`(${product} ${pick('+', '-')} ${product})`,
  spelt`(${product} / 100)`,
);
const ratio = spelt`${sum} / (${product})${pick('', ' * 100')}`;
const word = pick(
  's',
  't',
  'stage',
  'mail',
  'firm.name',
  'firm.mail',
  '""',
  '"a"',
  '"A@x.example"',
);
const day = pick(
  'due',
  'firm.since',
  'today()',
  'timestamp("2031-03-01")',
  '"2031-02-28T11:00:00Z"',
  '"2031-03-01"',
);
const sign = pick('==', '!=', '<', '<=', '>', '>=');
const test = or(
  spelt`${or(sum, ratio)} ${sign} ${sum}`,
  spelt`${word} ${sign} ${word}`,
  spelt`due ${sign} ${day}`,
  spelt`created_at ${sign} ${pick('today()', 'daysFromNow(1)', '"2031-03-01"')}`,
  spelt`${word}.${pick('contains', 'startsWith', 'endsWith')}(${pick('"a"', '""', '"%"', '"A"')})`,
  spelt`${pick('has', 'isBlank')}(${or(word, leaf)})`,
  spelt`${word} in ["a", "", "a@x.example"]`,
  pick('flag', '!flag', 'flag == false', 'firm == null', '"red" in tags'),
);
const condition = or(test, spelt`${test} ${pick('&&', '||')} !(${test})`);
const number = or(
  sum,
  spelt`${pick('abs', 'floor', 'ceil', 'round', '-')}(${or(sum, spelt`round(${ratio}, 3)`)})`,
  spelt`${pick('floor', 'ceil')}(${ratio})`,
  spelt`round(${or(sum, ratio)}, ${pick(0, 1, 2, 4)})`,
  spelt`${pick('min', 'max', 'coalesce')}(${sum}, ${sum})`,
  spelt`daysBetween(due, ${pick('firm.since', 'today()')})`,
);
const text = or(spelt`${word} + ${word} + ${word}`, spelt`coalesce(${word}, ${word})`);
const formula = or(
  fc.record({ expression: or(number, condition, text) }),
  fc.record({ expression: spelt`${condition} ? ${number} : ${or(number, pick('null'))}` }),
  fc.record({ expression: spelt`${condition} ? ${or(text, pick('null'))} : ${word}` }),
  fc.record({ expression: or(sum, ratio), scale: pick(0, 1, 2) }),
);

const maybe = (value) => fc.option(value, { freq: 6 });
const decimal = or(
  fc.integer({ min: -9999, max: 9999 }).map((cents) => cents / 100),
  pick(0, 0.1, 0.2, 0.3, 0.5, 1.15, 2.5, 3, -0.05, 10.05),
);
const typed = pick('', ' ', '\u00a0\t', 'a', 'A', 'a ', '50%', 'É', '😀');
const address = pick('a@x.example', 'A@X.example', 'b@x.example');
const date = pick('2031-03-01', '2031-02-28', '1969-12-31', new Date().toISOString().slice(0, 10));
const draw = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns });

const formulas = Object.fromEntries(
  draw(formula, FORMULAS).map((each, at) => [`f${at}`, { type: 'formula', ...each }]),
);
const of = (type, more = {}) => ({ type, ...more });
const rollup = (object, work, field?) =>
  of('summary', { summaryOperations: { object, function: work, field } });

const app = await bootShared();
const api = app.operator;
await api.ok('POST', '/auth/organization/update', { data: { timeZone: 'Pacific/Auckland' } });
await api.createPackage({
  id: 'com.test.formulas',
  objects: [
    {
      name: 'firm',
      fields: {
        name: of('text'),
        mail: of('email'),
        rate: of('number'),
        since: of('date'),
        amounts: rollup('deal', 'sum', 'amount'),
        parts: rollup('deal', 'sum', 'parts'),
        doubled: of('formula', { expression: 'amounts * 2' }),
      },
    },
    { name: 'part', fields: { deal: of('lookup', { reference: 'deal' }) } },
    {
      name: 'deal',
      fields: {
        a: of('number'),
        b: of('number'),
        money: of('currency'),
        whole: of('number', { scale: 0 }),
        s: of('text'),
        t: of('text'),
        mail: of('email'),
        stage: of('select', { options: [{ value: 'a' }, { value: 'won' }] }),
        flag: of('boolean'),
        tags: of('tags'),
        due: of('date'),
        firm: of('lookup', { reference: 'firm' }),
        parts: rollup('part', 'count'),
        amount: of('formula', { expression: 'a * money' }),
        share: of('formula', { expression: 'a / b' }),
        initial: of('formula', { expression: 's.substring(0, 1)' }),
        firm_initial: of('formula', { expression: 'firm.name.substring(0, 1)' }),
        flagged: of('formula', { expression: '!!flag' }),
        mine: of('formula', { expression: 'owner_id == current_user.id' }),
        ...formulas,
      },
    },
  ],
});
const firms = await api.createMany(
  'firm',
  draw(
    fc.record({
      name: maybe(typed),
      mail: maybe(address),
      rate: maybe(decimal),
      since: maybe(date),
    }),
    6,
  ),
);
const deals = await api.createMany(
  'deal',
  draw(
    fc.record({
      a: maybe(decimal),
      b: maybe(decimal),
      money: maybe(decimal),
      whole: maybe(fc.integer({ min: -9, max: 99 })),
      s: maybe(typed),
      t: maybe(typed),
      mail: maybe(address),
      stage: maybe(pick('a', 'won')),
      flag: maybe(fc.boolean()),
      tags: maybe(pick([], ['red'], ['blue'])),
      due: maybe(date),
      firm: maybe(pick(...firms.map(({ id }) => id))),
    }),
    60,
  ),
);
await api.createMany('part', draw(fc.record({ deal: pick(...deals.map(({ id }) => id)) }), 80));
const records = await api.query('deal', { orderBy: [{ field: 'id' }] });

/** Adds up decimals of at most six places, exactly. */
const total = (numbers) =>
  numbers.reduce((all, each) => all + Math.round((each ?? 0) * 1e6), 0) / 1e6;

it('gives in SQL what the evaluator gives', async () => {
  const misses = [];
  for (const [name, { expression }] of Object.entries(formulas)) {
    // Groups are the database's own values, and records the evaluator's.
    const inSql = await api.values('deal', name, { groupBy: ['id', name] });
    const at = records.findIndex((record, row) => record[name] !== inSql[row]);
    if (at >= 0) misses.push([expression, records[at][name], inSql[at]]);
  }
  expect(misses).toEqual([]);
});

it('filters, sorts, pages and sums by a formula', async () => {
  const sorted = records
    .map(({ amount }) => amount)
    .sort((a, b) => (b ?? -Infinity) - (a ?? -Infinity) || 0);
  const paged = [];
  for (let cursor; cursor !== null;) {
    const query = { orderBy: [{ field: 'amount', order: 'desc' }], limit: 25, cursor };
    const page = await api.ok('POST', '/data/deal/query', query);
    paged.push(...page.records.map(({ amount }) => amount));
    cursor = page.nextCursor;
  }
  expect(paged).toEqual(sorted);
  expect(await api.values('deal', 'amount', { where: { amount: sorted[3] } })).toEqual([sorted[3]]);
  const aggregations = [{ function: 'sum', field: 'amount', alias: 'all' }];
  expect(await api.query('deal', { aggregations })).toEqual([{ all: total(sorted) }]);
  expect(await api.values('deal', 'id', { where: { mine: true } })).toHaveLength(records.length);
});

it('rolls up formulas and roll-ups', async () => {
  const expected = firms.map(({ id }) => {
    const own = records.filter(({ firm }) => firm === id);
    const [amounts, parts] = ['amount', 'parts'].map((name) =>
      total(own.map((each) => each[name])),
    );
    return { id, amounts, parts, doubled: 2 * amounts };
  });
  const [fields, orderBy] = [['amounts', 'parts', 'doubled'], [{ field: 'doubled' }]];
  expect(await api.query('firm', { fields, orderBy })).toEqual(
    expected.sort((a, b) => a.doubled - b.doubled),
  );
});

it('stays readable where a product is too small for a binary number', async () => {
  const { id: firm } = await api.create('firm', {});
  const { id } = await api.create('deal', { firm, a: 5e-324, money: 0.01 });
  expect((await api.read('firm', firm)).amounts).toBe(0);
  await api.ok('DELETE', `/data/deal/${id}`);
  await api.ok('DELETE', `/data/firm/${firm}`);
});

it.each([
  ['share', /give the formula that ends in it a "scale"/],
  ['initial', /"substring".* A field of a stored type/],
  ['firm_initial', /"substring".* Use the fields that it reads/],
])('refuses to sort by %s, and says what would work', async (field, advice) => {
  const { status, body } = await api.send('GET', `/data/deal?sort=${field}`);
  expect([status, body.error.code]).toEqual([400, 'INVALID_SORT']);
  expect(body.error.message).toMatch(advice);
});

it.each([
  [rollup('deal', 'sum', 'share'), /give the formula that ends in it a "scale"/],
  [rollup('deal', 'count', 'mine'), /depends on the user/],
  [rollup('deal', 'sum', 'flagged'), /no "sum" of "flagged", which gives a boolean/],
  [of('number', { expression: 'amounts + 1' }), /Make it a formula, which can be filtered/],
])('refuses at publish what could not be worked out: %j', async (extra, reason) => {
  const firm = await api.item('object', 'firm');
  const { problems } = await api.plan('PUT', '/meta/object/firm', {
    ...firm,
    fields: { ...firm.fields, extra },
  });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(reason)]);
});

it('refuses a change that takes the SQL from a formula which another object sums', async () => {
  const deal = await api.item('object', 'deal');
  const fields = { ...deal.fields, amount: of('formula', { expression: 'a % 2' }) };
  const { problems } = await api.plan('PUT', '/meta/object/deal', { ...deal, fields });
  expect(problems).toMatchObject([{ name: 'firm', message: expect.stringContaining('"%"') }]);
});
