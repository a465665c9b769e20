import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { change } from '../support/history.js';
import { ITEM, ORDER, ORDERS } from '../support/orders.js';

const app = await bootShared();
const api = app.operator;
await api.createPackage(ORDERS);
const [clerk, boss] = [await app.member({ sets: ['buyer'] }), await app.member()];
await api.create('sys_user_position', { user_id: boss.id, position: 'boss' });

const faults = async (who, method, path, data) =>
  (await who.send(method, path, data)).details?.fields.map(({ field, code }) => `${field} ${code}`);
const problems = async (object) =>
  (await api.plan('PUT', `/meta/object/${object.name}`, object)).problems.map(
    ({ path, code }) => `${path} ${code}`,
  );
const states = (who, object, body) => who.ok('POST', `/data/${object}/fieldStates`, body);
const text = { type: 'text' };

it('lets an option be chosen only where its condition holds, on every way in', async () => {
  const hidden = ['city hidden_option'];
  const bad = { country: 'fr', city: 'bern' };
  expect(await faults(clerk, 'POST', '/data/order', bad)).toEqual(hidden);
  expect(await faults(api, 'POST', '/data/order/createMany', [bad])).toEqual(hidden);
  expect(await faults(app.anonymous, 'POST', '/forms/order/submit', bad)).toEqual(hidden);
  const imported = await api.ok('POST', '/data/order/import', { csv: 'country,city\nfr,bern' });
  expect(imported.results).toMatchObject([{ ok: false, code: 'hidden_option' }]);
  const seed = { name: 'bad', object: 'order', records: [{ name: 'Bad', ...bad }] };
  expect(await api.verdict('PUT', '/meta/seed/bad', seed)).toBe('422 INVALID_METADATA');

  // A condition on the user binds people, strangers too, and not the app's own values.
  const rush = { flags: ['gift', 'rush'] };
  expect(await faults(clerk, 'POST', '/data/order', rush)).toEqual(['flags hidden_option']);
  expect(await faults(app.anonymous, 'POST', '/forms/order/submit', rush)).toEqual([
    'flags hidden_option',
  ]);
  await api.save('seed', { ...seed, records: [{ name: 'Seeded', ...rush }] });
  const { id } = await boss.create('order', { country: 'ch', city: 'bern', flags: ['rush'] });

  // A record keeps what it has, and comes back with it.
  expect(await clerk.update('order', id, { ...rush, country: 'fr' })).toMatchObject({
    ...rush,
    city: 'bern',
  });
  await clerk.ok('POST', `/changes/${await change(clerk, 'DELETE', `/data/order/${id}`)}/undo`);
  expect(await states(clerk, 'order', { id })).toEqual({ readonly: [], hiddenOptions: {} });
  expect(await states(clerk, 'order', { data: { country: 'fr' } })).toEqual({
    readonly: [],
    hiddenOptions: { city: ['bern'], flags: ['rush'] },
  });
  expect(await app.anonymous.ok('POST', '/forms/order/fieldStates', { country: 'ch' })).toEqual({
    readonly: [],
    hiddenOptions: { city: ['lyon'], flags: ['rush'] },
  });
  expect(JSON.stringify(await app.anonymous.get('/forms/order'))).not.toMatch(
    /current_user|record\./,
  );
  const outsider = await app.member();
  expect(await outsider.verdict('POST', '/data/order/fieldStates', { id })).toBe(
    '403 PERMISSION_DENIED',
  );
});

it('offers just what a write takes, beside rules, defaults and permissions', async () => {
  const option = (value, visibleWhen, more) => ({ value, visibleWhen, ...more });
  const isBoss = "'boss' in current_user.positions";
  const fields = {
    order: { type: 'lookup', reference: 'order' },
    way: { type: 'select', options: [option('rail', "order.country == 'ch'")] },
    stage: {
      type: 'select',
      options: [
        option('new', isBoss, { default: true }),
        option('open', "previous.stage == 'new'"),
        option('done', "stage == 'new'"),
      ],
    },
    cost: { type: 'number' },
    grade: { type: 'select', readonlyWhen: 'cost > 9', options: [option('a', 'cost < 9')] },
  };
  const validations = [{ type: 'script', condition: 'order.sent == true', message: 'Too late.' }];
  await api.save('object', {
    name: 'trip',
    sharingModel: 'public_read_write',
    fields,
    validations,
  });
  await api.save('permission', {
    name: 'driver',
    objects: { trip: { allowRead: true, allowCreate: true, allowEdit: true } },
    fields: { 'trip.cost': { readable: false }, 'trip.grade': { readable: true } },
  });
  const driver = await app.member({ sets: ['buyer', 'driver'] });

  // The rule and the option read other fields of the same order.
  const sent = await api.create('order', { country: 'ch', sent: true });
  const late = await driver.send('POST', '/data/trip', {
    order: sent.id,
    way: 'rail',
    stage: null,
  });
  expect(late.details?.fields).toMatchObject([{ message: 'Too late.' }]);

  // Anyone may start with the default, and only a boss go back to it.
  const { id, stage } = await driver.create('trip', {});
  expect((await driver.create('trip', { stage })).stage).toBe('new');
  await api.update('trip', id, { cost: 10 });
  // A grade cannot be written, so its conditions tell nothing of the hidden cost.
  expect(await states(driver, 'trip', { id })).toEqual({
    readonly: [],
    hiddenOptions: { way: ['rail'], stage: ['done'] },
  });
  const move = (to) => faults(driver, 'PATCH', `/data/trip/${id}`, { stage: to });
  const refused = ['stage hidden_option'];
  expect([await move('done'), await move('open'), await move('new')]).toEqual([
    refused,
    undefined,
    refused,
  ]);
});

it('locks a field by its parent, and follows renames in conditions and schemas', async () => {
  const order = await clerk.create('order', { country: 'ch' });
  const { id } = await clerk.create('item', { order: order.id, count: 1 });
  expect((await states(clerk, 'item', { id })).readonly).toEqual([]);
  await clerk.update('order', order.id, { sent: true });

  const { sent, country, extras, ...others } = ORDER.fields;
  const [ch, fr] = country.options;
  await api.save('object', {
    ...ORDER,
    fields: {
      ...others,
      posted: { ...sent, renamedFrom: 'sent' },
      land: {
        ...country,
        renamedFrom: 'country',
        options: [{ ...ch, value: 'che', renamedFrom: 'ch' }, fr],
      },
      more: { ...extras, renamedFrom: 'extras' },
    },
  });
  expect((await api.item('object', 'item')).fields.count.readonlyWhen).toBe('parent.posted');
  expect((await states(clerk, 'item', { id })).readonly).toEqual(['count']);
  expect(await faults(clerk, 'PATCH', `/data/item/${id}`, { count: 2 })).toEqual([
    'count read_only',
  ]);
  expect((await api.item('object', 'order')).fields.city.options[0].visibleWhen).toBe(
    "record.land == 'che'",
  );
  await clerk.update('order', order.id, { city: 'bern', more: { floor: 2 } });
  const refused = await clerk.send('PATCH', `/data/order/${order.id}`, { more: { floor: 'top' } });
  expect(refused.details.fields).toEqual([
    {
      field: 'more',
      code: 'json_schema',
      message: '"more" does not fit its schema: floor must be integer.',
    },
  ]);
});

it('refuses a condition or a schema that cannot run, and bears with a condition that is stored', async () => {
  const pick = (visibleWhen) => ({ type: 'select', options: [{ value: 'a', visibleWhen }] });
  const fields = { a: pick('nothing == 1'), b: pick('1 +'), c: pick(5), d: pick('"text"') };
  expect(await problems({ name: 'old', fields })).toEqual(
    Object.keys(fields).map((name) => `fields.${name}.options.0.visibleWhen invalid_setting`),
  );
  const validations = [
    { type: 'json_schema', field: 'count', schema: { $ref: 'https://example.com/a' } },
  ];
  expect(
    await problems({
      ...ITEM,
      fields: { count: text },
      name: 'other',
      sharingModel: 'private',
      validations,
    }),
  ).toEqual(['validations.0.schema invalid_schema']);

  await api.save('object', { name: 'old', fields: { a: pick('id == "unchecked"') } });
  app.sql(
    "update sys_metadata set metadata = replace(metadata, 'id == ', 'no == ') where name = 'old'",
  );
  await app.restart();
  expect(await api.create('old', { a: 'a' })).toMatchObject({ a: 'a' });
  await api.save('object', { name: 'old', fields: { a: pick('no == "unchecked"'), more: text } });
});

it('takes declared stamps for the system fields, and a seed with worked-out values', async () => {
  const fields = {
    name: text,
    created_at: { type: 'datetime', defaultValue: 'NOW()', readonly: true },
    updated_by: { type: 'lookup', reference: 'sys_user' },
    net: { type: 'number' },
    gross: { type: 'number', expression: 'net * 2' },
    half: { type: 'formula', expression: 'net / 2' },
  };
  const manifest = (version, record) => ({
    id: 'com.test.bills',
    version,
    objects: [{ name: 'bill', fields }],
    data: [{ object: 'bill', records: [{ name: 'First', ...record }] }],
  });
  const install = ['POST', '/marketplace/install-local'];
  const given = { created_at: '2020-01-01T00:00:00Z', gross: 21, half: 5 };
  const first = { manifest: manifest('1.0.0', { net: 10, ...given }) };
  const { warnings } = await api.plan(...install, first);
  expect(
    warnings.filter(({ code }) => code === 'value_worked_out').map(({ path }) => path),
  ).toEqual(Object.keys(given).map((name) => `records.0.${name}`));
  await api.ok(...install, first);
  await api.ok(...install, { manifest: manifest('1.1.0', { net: 30, gross: 60, half: 15 }) });
  expect(await api.query('bill')).toMatchObject([
    { gross: 60, half: 15, created_at: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  expect(
    await api.verdict('PUT', '/meta/object/odd', { name: 'odd', fields: { created_at: text } }),
  ).toBe('422 INVALID_METADATA');
});

it('converts to and from the structured types, and describes them', async () => {
  const save = (field) => ({ name: 'point', fields: { at: field } });
  await api.save('object', save(text));
  const long = Array.from({ length: 1536 }, (_, at) => at / 8);
  const { id } = await api.create('point', { at: JSON.stringify(long) });
  expect(await problems(save({ type: 'repeater' }))).toEqual(['fields.at cannot_convert']);
  await api.save('object', save({ type: 'vector' }));
  expect((await api.read('point', id)).at).toEqual(long);
  expect(await problems(save({ type: 'vector', dimensions: 3 }))).toEqual([
    'fields.at invalid_dimensions',
  ]);
  expect(await problems(save({ type: 'composite' }))).toEqual(['fields.at cannot_convert']);
  const { schemas } = (await api.get('/openapi.json')).components;
  expect(schemas['point.record'].properties.at.anyOf[0]).toEqual({
    type: 'array',
    items: { type: 'number' },
  });
  await api.save('object', save(text));
  expect((await api.read('point', id)).at).toBe(JSON.stringify(long));
});
