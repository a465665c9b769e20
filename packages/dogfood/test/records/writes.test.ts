import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const { operator: api } = await bootShared();
const to = (reference, more = {}) => ({ type: 'lookup', reference, ...more });
await api.createPackage({
  id: 'com.test.writes',
  objects: [
    { name: 'parent', fields: { name: { type: 'text', unique: true }, above: { type: 'tree' } } },
    { name: 'detail', fields: { parent: { type: 'master_detail', reference: 'parent' } } },
    {
      name: 'pointer',
      fields: {
        loose: to('parent'),
        firm: to('parent', { deleteBehavior: 'restrict' }),
        many: to('parent', { multiple: true }),
        detail: to('detail', { deleteBehavior: 'cascade' }),
      },
    },
    { name: 'needy', fields: { detail: to('detail', { required: true }) } },
  ],
});
const parent = async (data = {}) => (await api.create('parent', data)).id;

it('creates, reads, updates and deletes a record', async () => {
  const created = await api.ok('POST', '/data/parent', { id: 'chosen', name: 'one' });
  expect(created).toMatchObject({
    object: 'parent',
    id: 'chosen',
    record: { id: 'chosen', name: 'one' },
  });
  expect(
    (await api.ok('PATCH', '/data/parent/chosen?select=name', { name: 'two' })).record,
  ).toEqual({ id: 'chosen', name: 'two' });
  expect(await api.ok('DELETE', '/data/parent/chosen')).toEqual({
    object: 'parent',
    id: 'chosen',
    success: true,
  });
  for (const method of ['GET', 'PATCH', 'DELETE']) {
    expect(await api.verdict(method, '/data/parent/chosen')).toBe('404 RECORD_NOT_FOUND');
  }
  expect(await api.verdict('GET', '/data/nothing')).toBe('404 OBJECT_NOT_FOUND');
});

it('lets one of many updates with the same If-Match win', async () => {
  const { id, updated_at } = await api.create('parent', {});
  const headers = { 'if-match': updated_at };
  const verdicts = await Promise.all(
    Array.from({ length: 10 }, (_, n) =>
      api.verdict('PATCH', `/data/parent/${id}`, { name: `racer ${n}` }, headers),
    ),
  );
  expect(verdicts.toSorted()).toEqual(['200', ...Array(9).fill('409 CONCURRENT_UPDATE')]);
  expect(await api.verdict('DELETE', `/data/parent/${id}`, undefined, headers)).toBe(
    '409 CONCURRENT_UPDATE',
  );
});

it('refuses a lookup to nothing, and a tree that loops', async () => {
  expect(
    (
      await api.send('POST', '/data/pointer', {
        loose: 'nothing',
        many: [await parent(), 'nothing'],
      })
    ).details.fields,
  ).toMatchObject([
    { field: 'loose', code: 'reference_not_found' },
    { field: 'many', code: 'reference_not_found' },
  ]);
  const top = await parent();
  const bottom = await parent({ above: await parent({ above: top }) });
  expect(
    (await api.send('PATCH', `/data/parent/${top}`, { above: bottom })).details.fields[0].code,
  ).toBe('circular_reference');
});

it('clears, cascades and restricts on delete', async () => {
  const [doomed, other] = [await parent(), await parent()];
  const detail = await api.create('detail', { parent: doomed });
  const loose = await api.create('pointer', { loose: doomed, many: [doomed, other] });
  // It restricts the parent, but goes with the parent's detail.
  const along = await api.create('pointer', { firm: doomed, detail: detail.id });
  const needy = await api.create('needy', { detail: detail.id });

  expect(await api.verdict('DELETE', `/data/parent/${doomed}`)).toBe('409 DELETE_RESTRICTED');
  expect(await api.read('pointer', loose.id)).toEqual(loose);
  await api.ok('DELETE', `/data/needy/${needy.id}`);
  await api.ok('DELETE', `/data/parent/${doomed}`);
  expect(await api.read('pointer', loose.id)).toMatchObject({ loose: null, many: [other] });
  expect(await api.verdict('GET', `/data/detail/${detail.id}`)).toBe('404 RECORD_NOT_FOUND');
  expect(await api.verdict('GET', `/data/pointer/${along.id}`)).toBe('404 RECORD_NOT_FOUND');
});

it('creates all of many records or none, and at most a thousand', async () => {
  const answer = await api.send('POST', '/data/parent/createMany', [
    { name: 'twin' },
    { name: 'twin' },
  ]);
  expect([answer.code, answer.details.index]).toEqual(['UNIQUE_VIOLATION', 1]);
  expect(await api.query('parent', { where: { name: 'twin' } })).toEqual([]);
  const tooMany = await api.send('POST', '/data/parent/createMany', Array(1001).fill({}));
  expect([tooMany.status, tooMany.body.error.message]).toEqual([
    400,
    expect.stringContaining('1000'),
  ]);
});

it('reports on each record of a bulk write, and undoes an atomic one whole', async () => {
  const id = await parent({ name: 'before' });
  const records = [
    { id, data: { name: 'after' } },
    { id: 'nothing', data: {} },
  ];
  const atomic = await api.ok('POST', '/data/parent/batch', {
    operation: 'update',
    records,
    options: { atomic: true },
  });
  expect(atomic.results.map(({ errors }) => errors[0].code)).toEqual([
    'ROLLED_BACK',
    'RECORD_NOT_FOUND',
  ]);
  expect((await api.read('parent', id)).name).toBe('before');

  expect(await api.ok('POST', '/data/parent/updateMany', { records })).toMatchObject({
    success: false,
    total: 2,
    succeeded: 1,
    failed: 1,
  });
  expect((await api.read('parent', id)).name).toBe('after');
  expect(
    await api.ok('POST', '/data/parent/batch', { operation: 'upsert', records }),
  ).toMatchObject({ success: true, succeeded: 2 });
  expect(await api.ok('POST', '/data/parent/deleteMany', { ids: [id, 'nothing'] })).toMatchObject({
    success: true,
    succeeded: 2,
  });
});

it('runs a batch across objects in one transaction', async () => {
  const operations = [
    { object: 'parent', action: 'create', data: { name: 'batched' } },
    { object: 'detail', action: 'create', data: { parent: { $ref: 0 } } },
    { object: 'parent', action: 'update', id: { $ref: 0 }, data: { name: 'renamed' } },
  ];
  expect(
    await api.verdict('POST', '/batch', {
      operations: [...operations, { object: 'needy', action: 'create', data: {} }],
    }),
  ).toBe('400 VALIDATION_FAILED');
  expect(await api.query('parent', { where: { name: 'renamed' } })).toEqual([]);
  const { results } = await api.ok('POST', '/batch', { operations });
  expect(results).toMatchObject([
    { name: 'batched' },
    { parent: results[0].id },
    { name: 'renamed' },
  ]);
});
