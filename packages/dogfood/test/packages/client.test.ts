import { ApiError, createClient } from '@objectsmith/client';
import { ROUTES } from '@objectsmith/spec';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, it } from 'vitest';
import { bootShared, OPERATOR } from '../support/app.js';
import { EVERY_FIELD } from '../support/every-field.js';

const app = await bootShared({ config: { packages: [EVERY_FIELD] } });
const client = createClient({ url: app.url });
await client.signIn(OPERATOR.email, OPERATOR.password);
const task = {
  name: 'task',
  fields: {
    title: { type: 'text', required: true },
    state: {
      type: 'select',
      required: true,
      options: [{ value: 'open', default: true }, { value: "it's done" }],
    },
    hours: { type: 'number' },
    part: { type: 'lookup', reference: 'part' },
    no: { type: 'autonumber' },
  },
};
await client.api.saveMetaItem({ type: 'object', name: 'task', body: task });

it('reads and writes records, and pages through all of them', async () => {
  const tasks = client.records('task');
  const first = await tasks.create({ id: 'a:b@c', title: 'First' });
  await tasks.createMany([1, 2, 3].map((hours) => ({ title: `Task ${hours}`, hours })));
  expect(await tasks.get(first.id, { fields: ['title'] })).toEqual({ id: 'a:b@c', title: 'First' });
  await tasks.update(first.id, { hours: 4 }, { ifMatch: first.updated_at });
  const seen = [];
  for await (const { hours } of tasks.all({ orderBy: [{ field: 'hours' }], limit: 3 })) {
    seen.push(hours);
  }
  expect(seen).toEqual([1, 2, 3, 4]);
  await tasks.delete(first.id);
  expect(
    await tasks.aggregate({
      groupBy: ['state'],
      aggregations: [{ function: 'sum', field: 'hours', alias: 'sum' }],
    }),
  ).toEqual([{ state: 'open', sum: 6 }]);
  expect(
    (await client.api.listRecords({ object: 'task', query: { filter: { hours: { $gt: 2 } } } }))
      .total,
  ).toBe(1);
});

it('gives errors their code, status and details, and sends no call to another route than was meant', async () => {
  const error = await client
    .records('task')
    .create({})
    .catch((caught) => caught);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({
    code: 'VALIDATION_FAILED',
    status: 400,
    details: { fields: [{ field: 'title' }] },
  });
  await expect(
    createClient({ url: app.url }).signIn('nobody@example.com', 'a-wrong-password'),
  ).rejects.toMatchObject({ status: 401, code: 'INVALID_EMAIL_OR_PASSWORD' });
  for (const id of ['', '..']) {
    await expect(client.records('task').get(id)).rejects.toThrow('"id" must be');
  }
});

it('previews a write without making it', async () => {
  expect((await client.plan.deleteMetaItem({ type: 'object', name: 'task' })).items).toMatchObject([
    { action: 'delete' },
  ]);
  expect((await client.api.getMetaItem({ type: 'object', name: 'task' })).name).toBe('task');
});

it("describes every route, and the caller's objects, in OpenAPI that a validator accepts", async () => {
  const document = await client.api.openApi();
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  const ids = Object.values(document.paths)
    .flatMap(Object.values)
    .map(({ operationId }) => operationId);
  expect(ids).toEqual(expect.arrayContaining([...Object.keys(ROUTES), 'createRecord_task']));
  expect(document.components.schemas['task.create'].required).toEqual(['title']);
  expect(document.components.schemas['sample.record'].properties.formula).toEqual({
    anyOf: [{ type: 'number' }, { type: 'null' }],
  });

  await app.operator.save('permission', {
    name: 'reader',
    objects: { task: { allowRead: true } },
    fields: { 'task.hours': { readable: false } },
  });
  const { schemas } = (await (await app.member({ sets: ['reader'] })).get('/openapi.json'))
    .components;
  expect([
    schemas['sample.record'],
    'title' in schemas['task.record'].properties,
    'hours' in schemas['task.record'].properties,
  ]).toEqual([undefined, true, false]);
});
