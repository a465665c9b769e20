import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };
const number = { type: 'number' };
const computed = (expression, keys = number) => ({ ...keys, expression });
const formula = (expression) => ({ type: 'formula', expression });
const INPUTS = { quantity: number, price: number };
const steps = ({ storage }) =>
  storage.map(({ action, field, rows }) => `${action} ${field} ${rows}`);
const issuesOf = async (api, item) =>
  (await api.send('PUT', '/meta/object/contact', item)).details.issues;

it('keeps what an expression gave when a version without it is pushed again', async () => {
  const api = (await boot()).operator;
  const push = (version, b) =>
    api.ok('POST', '/marketplace/install-local', {
      manifest: { id: ID, version, objects: [contact({ a: text, b })] },
    });
  await push('1.0.0', computed('a', text));
  const [row, typed] = await api.createMany('contact', [{ a: 'old' }, { a: 'old' }]);
  for (const a of ['new', 'newer']) {
    const { commitId } = await push('2.0.0', text);
    await api.update('contact', typed.id, { b: 'by hand' });
    await api.revert(ID, commitId);
    for (const { id } of [row, typed]) await api.update('contact', id, { a });
    const again = await push('2.0.0', text);
    expect(await api.values('contact', 'b')).toEqual([a, 'by hand']);
    await api.revert(ID, again.commitId);
    expect(await api.values('contact', 'b')).toEqual([a, a]);
  }
});

it('recomputes an expression that is changed or reverted, and counts the rows', async () => {
  const amount = (expression) => contact({ ...INPUTS, amount: computed(expression) });
  const { api } = await withContacts(amount('quantity * price').fields, [
    { quantity: 2, price: 2 },
    { quantity: 3, price: 4 },
  ]);
  const { commitId, plan } = await api.save('object', amount('quantity + price'));
  expect([steps(plan), plan.warnings]).toEqual([['recompute amount 1'], []]);
  await api.create('contact', { quantity: 10, price: 500 });
  const stamps = await api.values('contact', 'updated_at');
  expect(await api.values('contact', 'amount')).toEqual([4, 7, 510]);

  expect(steps((await api.revert(ID, commitId)).plan)).toEqual(['recompute amount 2']);
  expect(await api.values('contact', 'amount')).toEqual([4, 12, 5000]);
  expect(await api.values('contact', 'updated_at')).toEqual(stamps);
});

it('computes a new field, and one that comes back, for the rows that there are', async () => {
  const { api, rows } = await withContacts(INPUTS, [{ quantity: 3, price: 4 }]);
  const amount = computed('quantity * price', { ...number, required: true });
  const { plan } = await api.save('object', contact({ ...INPUTS, amount }));
  expect([steps(plan), await api.values('contact', 'amount')]).toEqual([
    ['add_column amount 1'],
    [12],
  ]);
  const { commitId } = await api.save('object', contact(INPUTS), 'force=true');
  await api.update('contact', rows[0].id, { price: 5 });
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'amount')).toEqual([15]);
});

it.each([
  ['a formula is edited', { x: formula('1') }, { x: formula('2') }, ['1', '2']],
  ['an expression is edited', { x: computed('1') }, { x: computed('2') }, ['1', '2']],
  [
    'a scale is set',
    { x: computed('1.25') },
    { x: computed('1.25', { ...number, scale: 0 }) },
    ['1.25', '1'],
  ],
  ['a field is converted', { x: { ...text, defaultValue: '007' } }, { x: number }, ['007', '7']],
  [
    'a default fills it',
    { x: text },
    { x: { ...text, required: true, defaultValue: 'z' } },
    [null, 'z'],
  ],
  ['it is numbered', { x: text }, { x: { type: 'autonumber' } }, [null, '0001']],
])('recomputes what reads a field when %s', async (_, before, after, [old, fresh]) => {
  const readers = { z: computed('y', text), y: computed('string(x)', text) };
  const { api } = await withContacts({ ...readers, ...before }, [{}]);
  expect(await api.values('contact', 'z')).toEqual([old]);
  await api.save('object', contact({ ...readers, ...after }));
  expect(await api.values('contact', 'z')).toEqual([fresh]);
});

it('recomputes nothing for a rename', async () => {
  const { api } = await withContacts({ a: number, b: computed('a + 1') }, [{ a: 1 }]);
  const renamed = contact({ first: { ...number, renamedFrom: 'a' }, b: computed('a + 1') });
  expect(steps((await api.save('object', renamed)).plan)).toEqual(['rename first 1']);
});

it('reads the clock and the user as at the last write, and leaves what reads the past', async () => {
  const edits = (step) => computed(`previous == null ? 0 : previous.edits + ${step}`);
  const { api, rows } = await withContacts({ a: text, edits: edits(1) }, [{}]);
  const row = await api.update('contact', rows[0].id, { a: 'x' });
  const { plan } = await api.save(
    'object',
    contact({
      a: text,
      edits: edits(10),
      at: computed('now()', { type: 'datetime' }),
      by: computed('current_user.email', text),
    }),
  );
  expect(plan.warnings).toMatchObject([{ code: 'computed_on_write', path: 'fields.edits' }]);
  const { email } = await api.read('sys_user', row.updated_by);
  expect(await api.read('contact', row.id)).toMatchObject({
    edits: 1,
    at: row.updated_at,
    by: email,
  });
});

it.each([
  ['expression_failed', computed('int(a)')],
  ['max_length', computed('a + a', { ...text, maxLength: 4 })],
  ['required', computed('a == "one" ? null : a', { ...text, required: true })],
  [
    'reference_not_found',
    computed('a == "one" ? a : id', { type: 'lookup', reference: 'contact' }),
  ],
])('refuses an expression with %s, and names the row', async (code, b) => {
  const { api, rows } = await withContacts({ a: text }, [{ a: '1' }, { a: 'one' }]);
  expect(await issuesOf(api, contact({ a: text, b }))).toMatchObject([
    { code, path: 'fields.b', rows: 1, sampleIds: [rows[1].id] },
  ]);
});

it('recomputes under a unique rule, and refuses duplicates', async () => {
  const next = (expression, unique = true) =>
    contact({ a: number, b: computed(expression, { ...number, unique }) });
  const { api } = await withContacts(next('a').fields, [{ a: 1 }, { a: 2 }, { a: 3 }]);
  expect(await issuesOf(api, next('7'))).toMatchObject([{ code: 'duplicate_values', rows: 3 }]);
  const { commitId } = await api.save('object', next('a + 1'));
  expect(await api.values('contact', 'b')).toEqual([2, 3, 4]);
  expect(await api.verdict('POST', '/data/contact', { a: 1 })).toBe('409 UNIQUE_VIOLATION');
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'b')).toEqual([1, 2, 3]);
  await api.save('object', next('7', false));
  expect(await api.values('contact', 'b')).toEqual([7, 7, 7]);
});

it('keeps the values of a formula that becomes a number, also when that is done again', async () => {
  const { api, rows } = await withContacts({ ...INPUTS, each: formula('price / quantity') }, [
    { quantity: 4, price: 10 },
    { quantity: 3, price: 1 },
    { quantity: 1, price: 1 },
    {},
  ]);
  const shown = await api.values('contact', 'each');
  const { plan, commitId } = await api.save('object', contact({ ...INPUTS, each: number }));
  expect(plan.storage).toEqual([
    { action: 'convert', object: 'contact', field: 'each', from: 'formula', rows: 3 },
  ]);
  expect(await api.values('contact', 'each')).toEqual(shown);

  await api.update('contact', rows[2].id, { each: 99 });
  const undone = await api.revert(ID, commitId);
  for (const at of [0, 2]) await api.update('contact', rows[at].id, { price: 20 });
  await api.revert(ID, undone.commitId);
  expect(await api.values('contact', 'each')).toEqual([5, shown[1], 99, null]);
});

it('keeps the values of a summary that is renamed and stored, or names the rows that do not fit', async () => {
  const line = { name: 'line', fields: { of: { type: 'lookup', reference: 'contact' } } };
  const lines = { type: 'summary', summaryOperations: { object: 'line', function: 'count' } };
  const { api, rows } = await withContacts({ lines }, [{}, {}], { objects: [line] });
  await api.createMany('line', Array(2).fill({ of: rows[0].id }));
  expect(await issuesOf(api, contact({ lines: { ...number, max: 1 } }))).toMatchObject([
    { code: 'max_value', sampleIds: [rows[0].id] },
  ]);
  await api.save('object', contact({ size: { ...number, renamedFrom: 'lines' } }));
  expect(await api.values('contact', 'size')).toEqual([2, 0]);
});

it("stores no reader's figure as everyone's", async () => {
  const line = { name: 'line', fields: { of: { type: 'lookup', reference: 'contact' } } };
  const shared = (fields) => contact(fields, { tenancy: { enabled: false } });
  const api = (await boot()).operator;
  const fields = {
    lines: { type: 'summary', summaryOperations: { object: 'line', function: 'count' } },
    twice: formula('lines * 2'),
    mine: formula('created_by == current_user.id ? 1 : 0'),
  };
  await api.createPackage({ id: ID, objects: [shared(fields), line] });
  await api.create('line', { of: (await api.create('contact', {})).id });
  const { plan } = await api.save('object', shared({ lines: number, twice: number, mine: number }));
  expect(plan.warnings.map(({ code }) => code)).toEqual(Array(3).fill('nothing_to_keep'));
  expect(await api.query('contact')).toMatchObject([{ lines: null, twice: null, mine: null }]);
});
