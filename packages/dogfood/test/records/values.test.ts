import { FIELD_TYPES } from '@objectsmith/spec';
import { expect, it, onTestFinished } from 'vitest';
import { bootShared } from '../support/app.js';
import { EVERY_FIELD, LATER_SAMPLES, SAMPLES as FIRST_SAMPLES } from '../support/every-field.js';

const SAMPLES = { ...FIRST_SAMPLES, ...LATER_SAMPLES };

const { operator: api } = await bootShared({ config: { packages: [EVERY_FIELD] } });

const faults = async (method, path, data) =>
  (await api.send(method, path, data)).details.fields.map(({ field, code }) => `${field} ${code}`);

it('has a sample of every field type', () => {
  const used = EVERY_FIELD.objects.flatMap(({ fields }) =>
    Object.values(fields).map(({ type }) => type),
  );
  expect(new Set(used)).toEqual(new Set(FIELD_TYPES));
});

it('gives back the value of every stored type as it was written, and null for none', async () => {
  const values = Object.fromEntries(
    Object.entries(SAMPLES).map(([type, [, good]]) => [type, good]),
  );
  const { id } = await api.create('sample', values);
  expect(await api.read('sample', id)).toMatchObject({ ...values, formula: 59.97, summary: 0 });
  const nulls = Object.fromEntries(Object.keys(SAMPLES).map((type) => [type, null]));
  expect(await api.update('sample', id, nulls)).toMatchObject({ ...nulls, formula: null });
});

it('refuses a misfit of every type, all in one answer', async () => {
  const misfits = Object.entries(SAMPLES).flatMap(([type, [, , bad]]) =>
    bad === undefined ? [] : [[type, bad]],
  );
  const answer = await api.send('POST', '/data/sample', Object.fromEntries(misfits));
  expect(answer.code).toBe('VALIDATION_FAILED');
  expect(answer.details.fields.map(({ field }) => field)).toEqual(misfits.map(([type]) => type));
});

it.each(['America/Los_Angeles', 'Pacific/Auckland'])(
  'keeps dates and times as they are in %s',
  async (zone) => {
    const original = process.env.TZ;
    onTestFinished(
      () => void (original === undefined ? delete process.env.TZ : (process.env.TZ = original)),
    );
    process.env.TZ = zone;
    expect(new Date('2024-03-10T00:00:00Z').getHours()).not.toBe(0);
    const expected = { date: '2024-03-10', datetime: '2024-03-10T21:30:00.123Z' };
    const record = await api.create('sample', {
      date: '2024-03-10',
      datetime: '2024-03-10T23:30:00.123+02:00',
    });
    expect(record).toMatchObject(expected);
    expect(await api.update('sample', record.id, record)).toMatchObject(expected);
    expect(
      await api.create('sample', {
        datetime: '2024-03-10 21:30',
        date: '2024-03-10T23:30:00-02:00',
      }),
    ).toMatchObject({
      datetime: '2024-03-10T21:30:00.000Z',
      date: '2024-03-10',
    });
  },
);

it('sums currency exactly, in roll-ups and in aggregates', async () => {
  const { id } = await api.create('sample', {});
  await api.createMany(
    'part',
    [0.1, 0.2].map((price) => ({ price, sample: id })),
  );
  expect((await api.read('sample', id)).summary).toBe(0.3);
  const aggregations = [{ function: 'sum', field: 'price', alias: 'total' }];
  expect(await api.query('part', { where: { sample: id }, aggregations })).toEqual([
    { total: 0.3 },
  ]);
  expect((await api.create('part', { price: 0.1 + 0.2 })).price).toBe(0.3);
});

it('numbers records in order, and lets nobody write what the server computes', async () => {
  const [first, second] = await api.createMany('sample', [{}, {}]);
  expect(Number(second.autonumber.slice(2))).toBe(Number(first.autonumber.slice(2)) + 1);
  expect(first.autonumber).toMatch(/^S-\d{3}$/);
  expect(
    await faults('PATCH', `/data/sample/${first.id}`, {
      autonumber: 'x',
      formula: 1,
      summary: 1,
      id: 'other',
    }),
  ).toEqual(['autonumber read_only', 'formula read_only', 'summary read_only', 'id read_only']);
  const forged = await api.create('sample', {
    created_at: '2000-01-01T00:00:00Z',
    created_by: 'someone',
  });
  expect(forged).toMatchObject({
    created_by: first.created_by,
    owner_id: first.created_by,
    organization_id: expect.any(String),
  });
  expect(forged.created_at >= first.created_at).toBe(true);
});

it('names an unknown field, with the nearest one', async () => {
  const { code, body } = await api.send('POST', '/data/sample', { emial: 'x' });
  expect([code, body.error.message]).toEqual([
    'INVALID_FIELD',
    '"sample" has no field "emial". Did you mean "email"?',
  ]);
});

it('fills defaults, and computes stored expressions at each write', async () => {
  await api.save('object', {
    name: 'line',
    fields: {
      total: { type: 'currency', expression: 'net * 1.19' },
      net: { type: 'currency', expression: 'quantity * price' },
      quantity: { type: 'number', defaultValue: 1 },
      price: { type: 'currency', required: true },
      state: { type: 'select', options: [{ value: 'old' }, { value: 'new', default: true }] },
      day: { type: 'date', defaultValue: { dialect: 'cel', source: 'today()' } },
      source: { type: 'text', readonly: true, defaultValue: 'api' },
    },
  });
  const line = await api.create('line', { price: 9.99 });
  expect(line).toMatchObject({
    quantity: 1,
    net: 9.99,
    total: 11.89,
    state: 'new',
    day: line.created_at.slice(0, 10),
    source: 'api',
  });
  expect(await api.update('line', line.id, { quantity: 3 })).toMatchObject({
    net: 29.97,
    total: 35.66,
  });
  expect((await api.create('line', { price: 1, state: null })).state).toBeNull();
  expect(await faults('POST', '/data/line', { source: 'me', net: 1 })).toEqual([
    'source read_only',
    'net read_only',
    'price required',
  ]);
});

it('applies each kind of validation rule', async () => {
  await api.save('object', {
    name: 'deal',
    fields: {
      stage: { type: 'text', defaultValue: 'open' },
      amount: { type: 'number', readonlyWhen: 'stage == "won"' },
      reason: { type: 'text', requiredWhen: 'stage == "lost"' },
      code: { type: 'text' },
    },
    validations: [
      { name: 'positive', type: 'script', condition: 'amount < 0', message: 'Not below zero' },
      {
        name: 'shrunk',
        type: 'cross_field',
        condition: 'record.amount < previous.amount',
        severity: 'warning',
        message: 'It shrank',
      },
      { name: 'off', type: 'script', condition: 'true', active: false },
      {
        name: 'flow',
        type: 'state_machine',
        field: 'stage',
        initialStates: ['open'],
        transitions: { open: ['won', 'lost'] },
      },
      {
        name: 'coded',
        type: 'conditional',
        when: 'amount > 100',
        then: { type: 'format', field: 'code', regex: '^(A+)+$' },
      },
      { name: 'keep', type: 'script', condition: 'stage == "won"', events: ['delete'] },
    ],
  });
  expect(await faults('POST', '/data/deal', { amount: -1, stage: 'won' })).toEqual([
    'null positive',
    'stage flow',
  ]);
  expect(await faults('POST', '/data/deal', { amount: 101, code: `${'A'.repeat(5000)}!` })).toEqual(
    ['code coded'],
  );

  const path = `/data/deal/${(await api.create('deal', { amount: 50, code: 'free' })).id}`;
  expect(await faults('PATCH', path, { stage: 'lost' })).toEqual(['reason required']);
  expect((await api.ok('PATCH', path, { amount: 40, stage: 'won' })).warnings).toEqual([
    'It shrank',
  ]);
  expect(await faults('PATCH', path, { amount: 60 })).toEqual(['amount read_only']);
  expect(await faults('PATCH', path, { stage: 'open' })).toEqual(['stage flow']);
  expect(await faults('DELETE', path, undefined)).toEqual(['null keep']);
});

it('enforces unique fields and unique indexes, and lets nulls repeat', async () => {
  const fields = {
    code: { type: 'text', unique: true },
    x: { type: 'number' },
    y: { type: 'number' },
  };
  await api.save('object', {
    name: 'cell',
    fields,
    indexes: [{ fields: ['x', 'y'], unique: true }],
  });
  const [, other] = await api.createMany('cell', [
    { code: 'a', x: 1, y: 1 },
    { code: 'A', x: 1, y: 2 },
    {},
    {},
  ]);
  expect(await faults('POST', '/data/cell', { code: 'a' })).toEqual(['code unique']);
  expect(await faults('PATCH', `/data/cell/${other.id}`, { y: 1 })).toEqual([
    'x unique',
    'y unique',
  ]);
  expect(await api.verdict('POST', '/data/cell', { id: other.id })).toBe('409 UNIQUE_VIOLATION');
});
