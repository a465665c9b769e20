import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { recordsOf, refusal } from '../support/files.js';
import { eventually, otherSystem } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';
import { deliveriesOf, endedDeliveries, isSignedWith } from '../support/webhooks.js';

const ID = 'com.test.orders';
const ALL = ['create', 'update', 'delete'];
const ORDER = {
  name: 'order',
  sharingModel: 'public_read_write',
  fields: { title: { type: 'text', required: true }, pin: { type: 'secret' } },
};
const LINE = {
  name: 'line',
  fields: {
    order: { type: 'master_detail', reference: 'order' },
    price: { type: 'number' },
    twice: { type: 'formula', expression: 'price * 2' },
  },
};

/** An app with orders, and a system that answers as `system.status` says. */
async function withSystem(env = {}) {
  const system = await otherSystem((_, response) =>
    response.writeHead(system.status ?? 200, { location: '/moved', ...system.headers }).end(),
  );
  const app = await boot({ env: { OS_HTTP_ALLOW: system.host, ...env } });
  await app.operator.createPackage({ id: ID, objects: [ORDER, LINE] });
  const tell = (more = {}) => ({
    name: 'tell',
    object: 'order',
    triggers: ALL,
    url: `${system.url}/in`,
    ...more,
  });
  /** The bodies that have come since it was last asked, in the order of their writes. */
  const received = (count) =>
    eventually(() => {
      expect(system.requests).toHaveLength(count);
      const bodies = system.requests.splice(0).map(({ body }) => JSON.parse(body));
      return bodies.sort((a, b) => (a.id < b.id ? -1 : 1));
    });
  return { app, api: app.operator, system, tell, received };
}

const codes = ({ warnings }) => warnings.map(({ code }) => code);
const changeOf = async (api, ...request) => (await api.send(...request)).headers.get('x-change-id');

it('tells of each write that lands, signed, and keeps no secret in plain', async () => {
  const { app, api, system, tell, received } = await withSystem();
  const webhook = tell({
    secret: 's3cret-1',
    headers: { Authorization: 's3cret-2', 'X-App': 'a' },
  });
  const plan = await api.plan('PUT', `/meta/webhook/tell?package=${ID}`, webhook);
  expect(plan.warnings).toMatchObject([
    { code: 'sends_records', message: expect.stringContaining(`sent to ${system.host}`) },
  ]);
  const saved = await api.save('webhook', webhook, `package=${ID}`);
  await api.save('webhook', tell({ name: 'lines', object: 'line' }), `package=${ID}`);

  const order = await api.create('order', { title: 'One', pin: 's3cret-3' });
  const [delivery] = await endedDeliveries(api, 'tell', 1);
  expect(delivery).toMatchObject({ status: 'delivered', attempts: 1, responseStatus: 200 });
  const [request] = system.requests;
  expect(isSignedWith('s3cret-1', request)).toBe(true);
  expect(request).toMatchObject({
    method: 'POST',
    url: '/in',
    headers: { authorization: 's3cret-2', 'x-app': 'a', 'idempotency-key': delivery.id },
  });
  const { pin, ...record } = order;
  expect(await received(1)).toEqual([
    {
      id: delivery.id,
      webhook: 'tell',
      object: 'order',
      recordId: order.id,
      action: 'create',
      timestamp: delivery.createdAt,
      organizationId: order.organization_id,
      cause: 'request',
      record,
    },
  ]);

  // None of these is a write that lands and changes something.
  const orders = recordsOf(app, api, 'order');
  await orders.import('title\nDry', { dryRun: true });
  expect(await orders.import('title,pin\nGood,\n,bad')).toMatchObject({ ok: 1, created: 0 });
  await api.update('order', order.id, { title: 'One' });
  const seed = {
    name: 'orders',
    object: 'order',
    externalId: 'title',
    records: [{ title: 'Seed' }],
  };
  await api.save('seed', seed, `package=${ID}`);
  expect(await deliveriesOf(api, 'tell')).toHaveLength(1);

  await api.update('order', order.id, { title: 'Two', pin: 's3cret-4' });
  await api.create('line', { order: order.id, price: 4 });
  const deleted = await changeOf(api, 'DELETE', `/data/order/${order.id}`);
  await api.ok('POST', `/changes/${deleted}/undo`);
  const bodies = await received(6);
  expect(bodies.map(({ object, action, cause }) => `${object} ${action} ${cause}`).sort()).toEqual([
    'line create request',
    'line create undo',
    'line delete cascade',
    'order create undo',
    'order delete request',
    'order update request',
  ]);
  expect(bodies[0]).toMatchObject({ changed: ['title'], record: { title: 'Two' } });
  expect(bodies[1].record).toMatchObject({ price: 4, twice: 8 });
  expect(JSON.stringify(bodies)).not.toContain('"pin"');

  await api.save('webhook', tell({ secret: 's3cret-5' }));
  await api.revert(ID, (await api.commits(ID))[0].id);
  await api.create('order', { title: 'Three' });
  await endedDeliveries(api, 'tell', 5);
  expect(isSignedWith('s3cret-1', system.requests[0])).toBe(true);
  const seen = [plan, saved, await api.item('webhook', 'tell'), await app.stored()];
  expect(JSON.stringify(seen)).not.toContain('s3cret');
  expect(app.sql('select id from sys_webhook_delivery where record is not null')).toEqual([]);

  const moved = await api.plan('PUT', '/meta/webhook/tell', tell({ url: app.url }));
  expect(codes(moved)).toEqual(['credential_dropped', 'sends_records', 'host_not_allowed']);
  for (const fault of [
    { url: 'ftp://a' },
    { object: 'ordr' },
    { triggers: ['made'] },
    { isActive: 0 },
  ]) {
    const { status, details } = await api.send('PUT', '/meta/webhook/tell', tell(fault));
    expect([status, details.issues]).toMatchObject([422, [{ path: Object.keys(fault)[0] }]]);
  }
  const { problems } = await api.plan('DELETE', '/meta/object/line?force=true');
  expect(problems).toMatchObject([{ type: 'webhook', name: 'lines', code: 'unknown_reference' }]);
});

it('tries again under one id, follows what changes meanwhile, and sends again on request', async () => {
  const { app, api, system, tell, received } = await withSystem();
  await api.save('webhook', tell(), `package=${ID}`);
  const log = (count) => endedDeliveries(api, 'tell', count);
  const resend = (...ids) => api.ok('POST', '/webhooks/tell/deliveries/resend', { ids });
  /** A write whose first try fails, and whose next is an hour away. */
  async function waiting(object, values) {
    Object.assign(system, { status: 503, headers: { 'retry-after': '3600' } });
    await api.create(object, values);
    const [body] = await received(1);
    await eventually(async () =>
      expect(await deliveriesOf(api, 'tell', 'status=retrying')).toMatchObject([
        { id: body.id, attempts: 1, error: `${system.host} answered 503.` },
      ]),
    );
    system.status = 200;
    return body;
  }

  const first = await waiting('order', { title: 'One' });
  const fields = { name: { ...ORDER.fields.title, renamedFrom: 'title' }, pin: ORDER.fields.pin };
  const renamed = { ...ORDER, name: 'deal', renamedFrom: 'order', fields };
  expect(codes(await api.plan('PUT', `/meta/object/deal?package=${ID}`, renamed))).toEqual([]);
  await api.save('object', renamed, `package=${ID}`);
  expect(await resend(first.id)).toEqual({ queued: 0 });
  app.sql("update sys_job set due_at = '2000'");
  const { title, ...others } = first.record;
  expect(await received(1)).toEqual([
    { ...first, object: 'deal', record: { ...others, name: 'One' } },
  ]);
  expect(await log(1)).toMatchObject([{ status: 'delivered', attempts: 2, object: 'deal' }]);

  // A redirect would drop the body, so it is a failure like any other that no retry mends.
  system.status = 302;
  await api.update('deal', first.recordId, { name: 'Two' });
  const [, failed] = await log(2);
  expect(failed).toMatchObject({ status: 'failed', attempts: 1, responseStatus: 302 });
  await received(1);
  system.status = 200;
  expect(await resend(failed.id, first.id)).toEqual({ queued: 2 });
  expect(await received(2)).toMatchObject([
    { id: first.id, action: 'create', record: { name: 'Two' } },
    { id: failed.id, action: 'update', changed: ['name'] },
  ]);
  await log(2);

  const third = await waiting('deal', { name: 'Three' });
  expect((await api.plan('PATCH', `/packages/${ID}/disable`)).warnings).toMatchObject([
    { code: 'deliveries_cancelled', rows: 1 },
  ]);
  await api.ok('PATCH', `/packages/${ID}/disable`);
  expect((await log(3))[2]).toMatchObject({ id: third.id, status: 'cancelled' });
  expect(app.sql('select id from sys_job')).toEqual([]);
  expect((await api.get('/webhooks')).webhooks).toMatchObject([
    { name: 'tell', object: 'deal', whyOff: 'Its package is disabled.' },
  ]);
  const again = ['POST', '/webhooks/tell/deliveries/resend', { ids: [third.id] }];
  expect(await api.verdict(...again)).toBe('409 RESOURCE_CONFLICT');
  expect(codes(await api.plan('PATCH', `/packages/${ID}/enable`))).toContain('sends_records');
  await api.ok('PATCH', `/packages/${ID}/enable`);

  const { nextCursor } = await api.get('/webhooks/tell/deliveries?limit=2');
  expect(await deliveriesOf(api, 'tell', `cursor=${nextCursor}`)).toMatchObject([{ id: first.id }]);

  // Without its host in the list, nothing is called. Old deliveries are cleared.
  app.sql(`update sys_webhook_delivery set finished_at = '2000' where id <> '${third.id}'`);
  await app.restart({ env: {} });
  await api.ok(...again);
  expect(await log(1)).toMatchObject([
    { status: 'failed', error: `${system.host} is not listed in OS_HTTP_ALLOW.` },
  ]);
  expect(system.requests).toEqual([]);
});

it('sends nothing of a record that was erased meanwhile, and gives up after its last try', async () => {
  const { app, api, system, tell, received } = await withSystem();
  await api.save('webhook', tell());
  Object.assign(system, { status: 503, headers: { 'retry-after': '3600' } });
  await api.create('order', { title: 'Kept' });
  const { id } = await api.create('order', { title: 'Forget me' });
  await api.ok('DELETE', `/data/order/${id}`);
  await received(3);
  await eventually(async () =>
    expect(await deliveriesOf(api, 'tell', 'status=retrying')).toHaveLength(3),
  );
  await api.ok('DELETE', `/trash/order/${id}`);
  expect(JSON.stringify(await app.stored())).not.toContain('Forget me');

  app.sql("update sys_job set due_at = '2000', retries = 20");
  expect(await received(3)).toMatchObject([
    { action: 'create', record: { title: 'Kept' } },
    { action: 'create', recordId: id, record: null },
    { action: 'delete', recordId: id, record: null },
  ]);
  expect(await endedDeliveries(api, 'tell', 3)).toMatchObject(
    Array(3).fill({ status: 'failed', attempts: 2, responseStatus: 503 }),
  );
  expect(app.sql('select id from sys_job')).toEqual([]);
});

it('keeps each organization to its own log and its own quota', async () => {
  const { app, api, tell, received } = await withSystem({
    OS_TENANCY_POSTURE: 'isolated',
    OS_LIMIT_RUNS: '3',
  });
  await api.save('webhook', tell());
  await api.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  const { a, b } = await twoTenants(app);
  const author = await app.member({ organizationId: a.id, sets: ['author'] });
  expect(await author.verdict('PUT', '/meta/webhook/own', tell({ name: 'own' }))).toMatch(/^403/);

  const many = recordsOf(app, b.admin, 'order').import('title\n1\n2\n3\n4');
  expect(await refusal(many)).toMatchObject({ status: 429 });
  expect(await b.admin.query('order')).toEqual([]);
  await recordsOf(app, a.admin, 'order').import('title\n1\n2');
  expect(await received(2)).toMatchObject(
    ['1', '2'].map((title) => ({ organizationId: a.id, cause: 'import', record: { title } })),
  );

  const [{ id }] = await endedDeliveries(a.admin, 'tell', 2);
  expect([await deliveriesOf(b.admin, 'tell'), await deliveriesOf(api, 'tell')]).toEqual([[], []]);
  const resend = ['POST', '/webhooks/tell/deliveries/resend', { ids: [id] }];
  expect(await b.admin.verdict(...resend)).toBe('404 RESOURCE_NOT_FOUND');
  expect(await a.member.verdict(...resend)).toBe('403 PERMISSION_DENIED');
  expect(await a.member.verdict('GET', '/webhooks/tell/deliveries')).toBe('403 PERMISSION_DENIED');
  expect(JSON.stringify(await a.admin.get('/webhooks'))).not.toContain('127.0.0.1');
});

it('seals and switches off what an older database stored unchecked, and loads faulty packages', async () => {
  const { app, api, system, tell, received } = await withSystem();
  // A connector is still stored as it is written, as webhooks were.
  const stored = [
    tell({ secret: 's3cret-1', headers: { 'X-Token': 's3cret-2' } }),
    { name: 'odd.one', object: 'never_was', triggers: 'all', url: 5, secret: { env: 's3cret-3' } },
  ];
  const manifest = { id: 'com.test.old', version: '1.0.0' };
  const install = (items) =>
    api.ok('POST', '/marketplace/install-local', {
      manifest: { ...manifest, ...items },
      force: true,
    });
  await install({ connectors: stored });
  const coded = {
    id: 'com.test.code',
    version: '1.0.0',
    webhooks: [tell({ name: 'coded', triggers: ['delete'] })],
  };
  const restart = () => app.restart({ config: { packages: [coded] } });
  await restart();
  for (const table of ['sys_metadata', 'sys_metadata_history']) {
    app.sql(`update ${table} set type = 'webhook' where type = 'connector'`);
  }
  app.sql("update sys_metadata set id = replace(id, 'connector', 'webhook')");
  app.sql(`update sys_metadata_commit set changes = replace(changes, '"connector"', '"webhook"')`);
  app.sql("insert into sys_webhook_credential (id, sealed) values ('owed:history', '{}')");
  await restart();

  expect(JSON.stringify(await app.stored())).not.toMatch(/s3cret|owed:history/);
  expect((await api.get('/webhooks')).webhooks.map(({ name, whyOff }) => [name, whyOff])).toEqual([
    ['coded', undefined],
    ['odd.one', 'It is switched off.'],
    ['tell', 'It is switched off.'],
  ]);
  await api.create('order', { title: 'Quiet' });
  expect(await deliveriesOf(api, 'tell')).toEqual([]);
  await api.save('object', { ...ORDER, label: 'Edited around them' });

  const { secret, ...odd } = stored[1];
  const { plan } = await install({ webhooks: [tell(), odd] });
  expect(new Set(codes(plan))).toEqual(new Set(['cannot_run', 'sends_records']));
  await restart();
  // A shipped webhook takes a credential, though it cannot be edited.
  await api.save('webhook', tell({ secret: 's3cret-4' }));
  await api.create('order', { title: 'Loud' });
  await endedDeliveries(api, 'tell', 1);
  expect(isSignedWith('s3cret-4', system.requests[0])).toBe(true);
  expect(system.requests[0].headers['x-token']).toBe('s3cret-2');
  expect(await received(1)).toMatchObject([{ record: { title: 'Loud' } }]);

  await api.ok('DELETE', '/marketplace/install-local/com.test.old');
  expect(app.sql('select id from sys_webhook_credential')).toEqual([]);
});
