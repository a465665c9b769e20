import { afterAll, describe, expect, it } from 'vitest';
import { bootShared, start } from '../support/app.js';
import { endedRuns, flow, LOG, log, TASK } from '../support/flows.js';
import { join, twoTenants } from '../support/tenants.js';

const CRUD = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const money = { type: 'currency' };
const text = { type: 'text' };
const to = (reference, more = {}) => ({ type: 'lookup', reference, ...more });
const rollup = (object, work, field?, more = {}) => ({
  type: 'summary',
  summaryOperations: { object, function: work, field, ...more },
});
const rule = (name, condition, more = {}) => ({ type: 'script', name, condition, ...more });
const codes = ({ status, details }) => [status, details?.fields.map(({ code }) => code)];

const budget = (validations) => ({
  name: 'budget',
  sharingModel: 'public_read_write',
  fields: {
    budget: money,
    reason: text,
    spent: rollup('expense', 'sum', 'amount'),
    margins: rollup('expense', 'sum', 'margin'),
    left: { type: 'formula', expression: 'budget - spent' },
    over: { type: 'formula', expression: 'left < 0' },
  },
  validations,
});
const WITHIN = rule('within', 'budget < spent', { message: 'The budget is used up.' });
const PACKAGE = {
  id: 'com.test.rollups',
  objects: [
    TASK,
    LOG,
    budget([WITHIN]),
    { name: 'trip', sharingModel: 'public_read_write', fields: {} },
    {
      name: 'expense',
      fields: {
        no: { type: 'autonumber' },
        amount: money,
        margin: money,
        note: text,
        budget: to('budget'),
      },
    },
    {
      name: 'order',
      fields: {
        state: text,
        approver: { ...text, requiredWhen: 'total > 100' },
        total: rollup('line', 'sum', 'price'),
        lines: rollup('line', 'count'),
        booked: rollup('line', 'count', undefined, { filter: { task: { $null: false } } }),
      },
      validations: [
        {
          type: 'conditional',
          when: 'state == "sent"',
          then: rule('needs_lines', 'lines == 0'),
        },
        rule(
          'frozen',
          'state == "frozen" && previous.state == "frozen" && total != previous.total',
        ),
        rule('unbooked', 'state == "booked" && booked < lines'),
        rule('long', 'lines > 2', { severity: 'warning', message: 'That is a long order.' }),
      ],
    },
    {
      name: 'line',
      fields: {
        price: money,
        order: { type: 'master_detail', reference: 'order' },
        trip: to('trip', { deleteBehavior: 'cascade' }),
        task: to('task'),
      },
    },
  ],
  permissions: [
    {
      name: 'employee',
      objects: { budget: { ...CRUD, allowExport: true }, expense: CRUD, log: CRUD },
      fields: { 'expense.margin': { readable: false } },
    },
    { name: 'blind', fields: { 'budget.budget': { readable: false } } },
  ],
};

const seen = [];
const app = await bootShared({
  config: {
    hooks: [
      {
        object: 'budget',
        events: ['beforeUpdate'],
        async handler({ input, previous, records }) {
          seen.push(previous.spent);
          if (input.reason === 'fee') {
            await records.create('expense', { budget: previous.id, amount: 50 });
          }
        },
      },
    ],
  },
});
const api = app.operator;
await api.createPackage(PACKAGE);
const employee = await app.member({ sets: ['employee'] });

async function budgetOf(amount, ...spent) {
  const { id } = await api.create('budget', { budget: amount });
  const expenses = await api.createMany(
    'expense',
    spent.map((each) => ({ budget: id, amount: each, margin: 1 })),
  );
  return { id, expenses };
}

describe('a roll-up', async () => {
  const { id } = await budgetOf(500_000, 168_000, 33.6);

  it('is one figure for all who may see it, in reads, formulas, filters, sorts and exports', async () => {
    const small = await budgetOf(5);
    await employee.create('expense', { budget: small.id, amount: 1 });
    expect(await employee.query('expense', { where: { budget: id } })).toEqual([]);
    for (const who of [api, employee]) {
      expect(await who.read('budget', id)).toMatchObject({ spent: 168_033.6, left: 331_966.4 });
      expect(await who.values('budget', 'id', { where: { spent: 168_033.6 } })).toEqual([id]);
      expect(
        await who.values('budget', 'id', { orderBy: [{ field: 'spent', order: 'desc' }] }),
      ).toEqual([id, small.id]);
    }
    const exported = await fetch(`${app.url}/api/v1/data/budget/export?format=csv`, {
      headers: { authorization: `Bearer ${employee.token}` },
    });
    expect(await exported.text()).toContain('168033.6');
  });

  it('stays hidden over a hidden field', async () => {
    expect((await api.read('budget', id)).margins).toBe(2);
    expect(await employee.read('budget', id)).not.toHaveProperty('margins');
    expect(await employee.verdict('GET', '/data/budget?sort=margins')).toBe(
      '403 PERMISSION_DENIED',
    );
  });

  it("is that same figure to the parent's rules, hooks and flows", async () => {
    expect(codes(await employee.send('PATCH', `/data/budget/${id}`, { budget: 10 }))).toEqual([
      400,
      ['within'],
    ]);
    const start = { objectName: 'budget', triggerType: 'record-after-update' };
    await api.save('flow', flow('tell', start, [log('Left: {record.left}')]));
    await employee.update('budget', id, { reason: 'looked' });
    await endedRuns(api, 'tell');
    await api.ok('DELETE', '/meta/flow/tell');
    expect([seen.at(-1), await api.values('log', 'line')]).toEqual([168_033.6, ['Left: 331966.4']]);
  });

  it('is zero to the rules of a new record, and takes in what a hook has just written', async () => {
    expect(codes(await api.send('POST', '/data/order', { state: 'sent' }))).toEqual([
      400,
      ['needs_lines'],
    ]);
    const other = await budgetOf(100, 10);
    const change = { budget: 20, reason: 'fee' };
    expect(codes(await api.send('PATCH', `/data/budget/${other.id}`, change))).toEqual([
      400,
      ['within'],
    ]);
  });
});

describe("a parent's rule on a roll-up", () => {
  it('refuses a child that is created, changed or moved, by every way in', async () => {
    const full = await budgetOf(100, 90);
    const [spare] = (await budgetOf(100, 20)).expenses;
    const data = { budget: full.id, amount: 11 };
    for (const request of [
      ['POST', '/data/expense', data],
      ['PATCH', `/data/expense/${full.expenses[0].id}`, { amount: 101 }],
      ['PATCH', `/data/expense/${spare.id}`, { budget: full.id }],
      [
        'POST',
        '/data/expense/createMany',
        [
          { ...data, amount: 6 },
          { ...data, amount: 6 },
        ],
      ],
      ['POST', '/batch', { operations: [{ object: 'expense', action: 'create', data }] }],
    ]) {
      expect((await api.send(...request)).details.fields).toEqual([
        { field: 'budget', code: 'within', message: 'The budget is used up.' },
      ]);
    }
    const records = [{ id: spare.id, data: { budget: full.id } }];
    expect(await api.ok('POST', '/data/expense/updateMany', { records })).toMatchObject({
      failed: 1,
    });
    await api.send('POST', '/data/expense/import', { format: 'json', rows: [data] });
    expect((await api.read('budget', full.id)).spent).toBe(90);
    await employee.create('expense', { ...data, amount: 10 });
  });

  it("tells a writer none of the parent's values", async () => {
    const { id } = await budgetOf(7777, 7000);
    const blind = await app.member({ sets: ['employee', 'blind'] });
    const { status, body } = await blind.send('POST', '/data/expense', { budget: id, amount: 800 });
    expect([status, /7777|7000|7800/.test(JSON.stringify(body))]).toEqual([400, false]);
  });

  it('refuses a child that is deleted, moved away, cascaded, or has a lookup cleared', async () => {
    const [order, other] = await api.createMany('order', [{}, {}]);
    const [trip, task] = [await api.create('trip', {}), await api.create('task', {})];
    const line = await api.create('line', { order: order.id, trip: trip.id, task: task.id });
    await api.update('order', order.id, { state: 'sent' });
    for (const request of [
      ['DELETE', `/data/line/${line.id}`],
      ['PATCH', `/data/line/${line.id}`, { order: other.id }],
      ['DELETE', `/data/trip/${trip.id}`],
    ]) {
      expect(codes(await api.send(...request))).toEqual([400, ['needs_lines']]);
    }
    await api.update('order', order.id, { state: 'booked' });
    expect(codes(await api.send('DELETE', `/data/task/${task.id}`))).toEqual([400, ['unbooked']]);
    expect(await api.read('line', line.id)).toEqual(line);

    await api.update('order', order.id, { state: 'sent' });
    await api.ok('DELETE', `/data/order/${order.id}`);
    expect(await api.query('line', { where: { id: line.id } })).toEqual([]);
  });

  it('holds in `requiredWhen`, against `previous`, and as a warning', async () => {
    const { id } = await api.create('order', {});
    const add = (price) => api.send('POST', '/data/line', { order: id, price });
    expect((await add(101)).details.fields).toEqual([
      { field: 'order', code: 'required', message: expect.stringContaining('"approver"') },
    ]);
    await api.update('order', id, { approver: 'Ann' });
    expect([await add(101), await add(1), await add(1)].map(({ body }) => body.warnings)).toEqual([
      undefined,
      undefined,
      ['That is a long order.'],
    ]);
    await api.update('order', id, { state: 'frozen' });
    expect([codes(await add(1)), (await add(0)).status]).toEqual([[400, ['frozen']], 201]);
  });

  it.each([
    'budget < spent',
    'left < 0',
    'over',
    'over == true',
    '!(spent <= budget) || margins < 0',
  ])('lets a parent that breaks %s already be mended, and not made worse', async (condition) => {
    await api.save('object', budget([]));
    const { id, expenses } = await budgetOf(10, 20, 20, 20);
    await api.save('object', budget([rule('within', condition)]));
    const [first, second] = expenses.map((each) => `/data/expense/${each.id}`);
    expect([
      await api.verdict('POST', '/data/expense', { budget: id, amount: 1 }),
      await api.verdict('PATCH', first, { amount: 21 }),
      await api.verdict('PATCH', first, { note: 'No figure changes.' }),
      await api.verdict('PATCH', first, { amount: 19 }),
      await api.verdict('DELETE', second),
    ]).toEqual(['400 VALIDATION_FAILED', '400 VALIDATION_FAILED', '200', '200', '200']);
    await api.save('object', budget([WITHIN]));
  });
});

describe('under concurrent writes on two nodes', () => {
  let second;
  afterAll(() => second?.stop());
  async function race(count, request) {
    second ??= await start({ folder: app.folder });
    const verdicts = await Promise.all(
      Array.from({ length: count }, (_, at) =>
        (at % 2 ? api : second.operator).verdict(...request(at)),
      ),
    );
    return verdicts.toSorted();
  }
  const REFUSED = '400 VALIDATION_FAILED';

  it('admits only the children that fit', async () => {
    const { id } = await budgetOf(100);
    expect(await race(16, () => ['POST', '/data/expense', { budget: id, amount: 30 }])).toEqual([
      ...Array(3).fill('201'),
      ...Array(13).fill(REFUSED),
    ]);
  });

  it('admits a smaller budget or a new child, and not both', async () => {
    for (let round = 0; round < 8; round++) {
      const { id } = await budgetOf(100);
      const verdicts = await race(2, (at) =>
        at === round % 2
          ? ['POST', '/data/expense', { budget: id, amount: 60 }]
          : ['PATCH', `/data/budget/${id}`, { budget: 50 }],
      );
      expect(verdicts.filter((verdict) => verdict === REFUSED)).toHaveLength(1);
    }
  });

  it('leaves one of the last children', async () => {
    const { id } = await api.create('order', {});
    const lines = await api.createMany('line', Array(6).fill({ order: id }));
    await api.update('order', id, { state: 'sent' });
    expect(await race(6, (at) => ['DELETE', `/data/line/${lines[at].id}`])).toEqual([
      ...Array(5).fill('200'),
      REFUSED,
    ]);
  });

  it('lands moves and batches that take two parents in opposite orders', async () => {
    const pair = [
      await budgetOf(1000, ...Array(8).fill(1)),
      await budgetOf(1000, ...Array(8).fill(1)),
    ];
    const sides = (at) => (at % 2 ? pair : pair.toReversed());
    const moves = await race(16, (at) => {
      const [from, into] = sides(at);
      return ['PATCH', `/data/expense/${from.expenses[at >> 1].id}`, { budget: into.id }];
    });
    const batches = await race(12, (at) => [
      'POST',
      '/data/expense/createMany',
      sides(at).map(({ id }) => ({ budget: id, amount: 1 })),
    ]);
    expect([moves, batches]).toEqual([Array(16).fill('200'), Array(12).fill('201')]);
    expect((await api.read('budget', pair[0].id)).spent).toBe(20);
  });
});

describe('of a parent outside tenancy', async () => {
  const walled = await bootShared({ env: { OS_TENANCY_POSTURE: 'group' } });
  await walled.operator.createPackage({
    ...PACKAGE,
    objects: PACKAGE.objects.map((object) =>
      object.name === 'budget' ? { ...object, tenancy: { enabled: false } } : object,
    ),
  });
  const { a, b } = await twoTenants(walled, ['employee']);

  it("each organization has its own figure, and no rule tells it of another's", async () => {
    const { id } = await walled.operator.create('budget', { budget: 100 });
    await a.admin.create('expense', { budget: id, amount: 90 });
    await b.admin.create('expense', { budget: id, amount: 80 });
    const spent = async (who) => (await who.read('budget', id)).spent;
    expect([await spent(a.member), await spent(b.member)]).toEqual([90, 80]);

    await join(walled, b.admin, a.id, 'admin');
    await b.admin.ok('POST', '/auth/organization/set-active', { organizationId: b.id });
    const add = (organization_id) =>
      b.admin.verdict('POST', '/data/expense', { budget: id, amount: 15, organization_id });
    expect([await add(a.id), await add(b.id), await spent(b.admin)]).toEqual([
      '400 VALIDATION_FAILED',
      '201',
      95,
    ]);
  });
});
