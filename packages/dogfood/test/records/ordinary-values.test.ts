import { createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { endedRuns, flow } from '../support/flows.js';

const app = await bootShared();
const api = app.operator;
const text = { type: 'text' };
await api.createPackage({
  id: 'com.test.ordinary',
  objects: [
    {
      name: 'visit',
      sharingModel: 'public_read_write',
      fields: {
        name: text,
        code: { ...text, unique: true },
        day: { type: 'date' },
        lat: { type: 'number' },
        site: { type: 'url' },
        email: { type: 'email' },
        extra: { type: 'json' },
        title: { type: 'formula', expression: 'string(day + 1) + " " + name' },
      },
    },
  ],
  permissions: [
    {
      name: 'named',
      objects: { visit: { allowRead: true } },
      rowLevelSecurity: [{ object: 'visit', using: 'has(name)' }],
    },
  ],
});
const found = async (where) =>
  (await api.ok('POST', '/data/visit/query', { where })).records.map(({ id }) => id);

it("keeps a sender's long id as text, and refuses one that a caller sends as a number", async () => {
  const start = { triggerType: 'api', hookId: 'shop', secret: 'between us' };
  const store = ['create_record', { objectName: 'visit', fields: { code: '{record.id}' } }];
  await api.save('flow', flow('order', start, [store]));
  const body = '{"id": 820982911946154508}';
  const signature = `sha256=${createHmac('sha256', start.secret).update(body).digest('hex')}`;
  await app.anonymous.ok('POST', '/automation/hooks/order/shop', body, {
    'x-objectstack-signature': signature,
  });
  await endedRuns(api, 'order');
  expect(await found({ code: '820982911946154508' })).toHaveLength(1);

  const answer = await api.send('POST', '/data/visit', `{"extra": ${body}}`);
  expect([answer.status, answer.body.error.message]).toEqual([
    400,
    'The body holds the number 820982911946154508, which would lose digits. Send it as text.',
  ]);
});

it('installs a package that gives the largest whole number of 64 bits as a bound', async () => {
  const summaryOperations = { object: 'big', function: 'count', filter: { n: { $lt: 'MOST' } } };
  const fields = {
    n: { type: 'number', max: 'MOST', min: 'PI' },
    up: { type: 'tree' },
    below: { type: 'summary', summaryOperations },
  };
  const objects = JSON.stringify([{ name: 'big', fields }])
    .replaceAll('"MOST"', '9223372036854775807')
    .replace('"PI"', '3.14159265358979323846');
  await api.ok(
    'POST',
    '/marketplace/install-local',
    `{"manifest":{"id":"com.test.big","version":"1.0.0","objects":${objects}}}`,
  );
});

it('stores, finds and compares a number with all of its 17 digits', async () => {
  const lat = 45.471548505146174;
  const { id } = await api.create('visit', { lat });
  expect((await api.get(`/data/visit?lat=${lat}`)).records).toMatchObject([{ id, lat }]);
  const aggregations = [{ function: 'max', field: 'lat', alias: 'most' }];
  expect((await api.ok('POST', '/data/visit/query', { aggregations })).records).toEqual([
    { most: lat },
  ]);
});

it('takes the day that was written, and spells a date as a date', async () => {
  const visit = await api.create('visit', { name: 'Audit', day: '2031-04-08T23:30:00-08:00' });
  expect(visit).toMatchObject({ day: '2031-04-08', title: '2031-04-09 Audit' });
  expect(await found({ day: '2031-04-08T00:30:00+09:00' })).toEqual([visit.id]);
});

it('takes addresses as people paste them', async () => {
  const visit = await api.create('visit', {
    site: ' www.example.com/a ',
    email: ' mei@maple.example\n',
  });
  expect(visit).toMatchObject({ site: 'https://www.example.com/a', email: 'mei@maple.example' });
  for (const where of [
    { site: 'www.example.com/a' },
    { site: { $contains: 'example.com' } },
    { email: 'mei@maple.example ' },
  ]) {
    expect(await found(where)).toEqual([visit.id]);
  }
});

it('counts emptied text as no value in unique fields, filters and row rules', async () => {
  const ids = (
    await api.createMany('visit', [
      { name: '', code: '' },
      { name: '', code: '' },
    ])
  ).map(({ id }) => id);
  expect(await found({ name: { $null: true } })).toEqual(expect.arrayContaining(ids));
  expect(await found({ id: { $in: ids }, name: { $ne: null } })).toEqual([]);
  const named = await api.create('visit', { name: 'Named' });
  const seen = await (await app.member({ sets: ['named'] })).values('visit', 'id');
  expect([named.id, ...ids].map((id) => seen.includes(id))).toEqual([true, false, false]);
});

it('makes a field unique, alone or with another, although many records hold emptied text', async () => {
  const object = { name: 'badge', fields: { code: text, door: text, floor: text } };
  await api.save('object', object);
  const emptied = { code: '', door: '', floor: '1' };
  await api.createMany('badge', [emptied, emptied, { code: 'a', door: 'b', floor: '1' }]);
  await api.save('object', {
    ...object,
    fields: { ...object.fields, code: { ...text, unique: true } },
    indexes: [{ fields: ['door', 'floor'], unique: true }],
  });
  expect(await api.query('badge', { fields: ['code', 'door'] })).toMatchObject([
    { code: null, door: null },
    { code: null, door: null },
    { code: 'a', door: 'b' },
  ]);
  expect(await api.verdict('POST', '/data/badge', { code: 'a' })).toBe('409 UNIQUE_VIOLATION');
});

it('keeps the long numbers of a seed and of a flow, or refuses them', async () => {
  const LONG = '45.47154850514617412345';
  const store = ['create_record', { objectName: 'shop', fields: { name: 'Made', code: 'ID' } }];
  const manifest = JSON.stringify({
    id: 'com.test.shops',
    version: '1.0.0',
    objects: [
      {
        name: 'shop',
        fields: { name: text, code: text, lat: { type: 'number' }, extra: { type: 'json' } },
      },
    ],
    data: [
      {
        object: 'shop',
        records: [{ name: 'Seeded', lat: 'LAT', extra: { type: 'text', max: 'ID', lat: 'LONG' } }],
      },
    ],
    flows: [
      flow('open_shop', { objectName: 'visit', triggerType: 'record-after-delete' }, [store]),
    ],
  })
    .replaceAll('"ID"', '820982911946154508')
    .replace('"LONG"', LONG);
  const install = (lat) => [
    ...['POST', '/marketplace/install-local'],
    `{"manifest":${manifest.replace('"LAT"', lat)}}`,
  ];
  expect((await api.send(...install(LONG))).body.error.message).toContain(
    '"lat" has more digits than a number holds.',
  );
  await api.ok(...install('45.471548505146174'));
  await api.ok('DELETE', `/data/visit/${(await api.create('visit', {})).id}`);
  await endedRuns(api, 'open_shop');
  expect(await api.query('shop', { orderBy: [{ field: 'name', order: 'asc' }] })).toMatchObject([
    { code: '820982911946154508' },
    { lat: 45.471548505146174, extra: { max: '820982911946154508', lat: LONG } },
  ]);
  expect(
    await api.query('shop', { where: { lat: { $lt: LONG.replace('45', '46') } } }),
  ).toHaveLength(1);
});

it('refuses a number that a hook has rounded, and lets pass one that it only hands on', async () => {
  await api.save('object', { name: 'delivery', fields: { raw: text, payload: { type: 'json' } } });
  await api.save('hook', {
    name: 'unpack',
    object: 'delivery',
    events: ['beforeInsert'],
    body: { language: 'js', source: 'ctx.input.payload = JSON.parse(ctx.input.raw);' },
  });
  const { status, details } = await api.send('POST', '/data/delivery', {
    raw: '{"id": 820982911946154508}',
  });
  expect([status, details.fields[0].message]).toEqual([400, expect.stringContaining('rounded')]);
  const { payload } = await api.create('delivery', { raw: '[820982911946154500, 1e21]' });
  expect(payload).toEqual([820982911946154500, 1e21]);
});

it('answers HEAD wherever it answers GET, under the same access', async () => {
  const head = async (path) => (await fetch(`${app.url}/api/v1${path}`, { method: 'HEAD' })).status;
  expect([await head('/health'), await head('/data/visit')]).toEqual([200, 401]);
});

it('keeps the digits of a long id that is written in an expression', async () => {
  const expression =
    'string(820982911946154508) + " " + string(820982911946154508 == 820982911946154509) + " " + string(-820982911946154508)';
  await api.save('object', { name: 'long_id', fields: { text: { type: 'formula', expression } } });
  expect(await api.create('long_id', {})).toMatchObject({
    text: '820982911946154508 false -820982911946154508',
  });
});
