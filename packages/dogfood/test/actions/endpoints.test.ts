import { createClient } from '@objectsmith/client';
import { expect, it } from 'vitest';
import { NOTE_DORMANT } from '../../../actions/src/changes/dormant.js';
import { FIRM, ORDER, script, WORK } from '../support/actions.js';
import { bootShared } from '../support/app.js';
import { flow } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';

const at = (name, method, more) => ({ name, method, path: `/api/v1/apps/shop/${name}`, ...more });
const on = (name, method, operation, keys = {}, more = {}) =>
  at(name, method, {
    type: 'object_operation',
    objectParams: { object: 'order', operation, ...keys },
    ...more,
  });
const OPEN = { authRequired: false };
const addsFirm = (name, more) =>
  flow(
    name,
    {},
    [['create_record', { objectName: 'firm', fields: { name: '{name}', blocked: '{blocked}' } }]],
    {
      variables: ['name', 'blocked'].map((each) => ({ name: each, isInput: true })),
      ...more,
    },
  );

const SHOP = {
  id: 'com.test.shop',
  version: '1.0.0',
  objects: [ORDER, FIRM],
  permissions: [{ name: 'staff', objects: { order: WORK, firm: WORK } }],
  flows: [addsFirm('own'), addsFirm('trusted', { runAs: 'system' })],
  actions: [script('count', 'return 1', { runAs: 'system' })],
  apis: [
    on('all', 'GET', 'find', {}, { path: '/api/v1/apps/shop/v2/orders/' }),
    on('add', 'POST', 'create'),
    on('search', 'POST', 'find'),
    on('name', 'PATCH', 'update', { fields: ['name'] }),
    on('drop', 'DELETE', 'delete'),
    at('firm', 'POST', { type: 'flow', target: 'own' }),
    on('sent', 'GET', 'find', { fields: ['name'], filter: { status: 'sent' } }, OPEN),
    on('one', 'GET', 'get', { fields: ['name'], filter: { status: 'sent' } }, OPEN),
    on('ask', 'POST', 'create', { fields: ['name'] }, OPEN),
    at('apply', 'POST', { type: 'flow', target: 'trusted', ...OPEN }),
    // None of these is served.
    on('everything', 'GET', 'find', {}, OPEN),
    on('wipe', 'DELETE', 'delete', { fields: ['name'] }, OPEN),
    on('link', 'POST', 'create', { fields: ['firm'] }, OPEN),
    at('nobody', 'POST', { type: 'flow', target: 'own', ...OPEN }),
    on('odd', 'GET', 'find', { filter: { name: { $like_so: 'a' } } }),
    on('click', 'GET', 'delete'),
    on('shadow', 'GET', 'find', {}, { path: '/api/v1/data/order' }),
  ],
};

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated', OS_RATE_LIMIT: 'on' } });
const { operator, anonymous } = app;
const { a, b } = await twoTenants(app);
const INSTALL = '/marketplace/install-local';
const plan = await operator.plan('POST', INSTALL, { manifest: SHOP });
await operator.ok('POST', INSTALL, { manifest: SHOP });
const clerk = await app.member({ organizationId: a.id, sets: ['staff'] });
const gains = ({ access }) =>
  access
    .filter(({ kind, change }) => change === 'gain' && /endpoint|action/.test(kind))
    .map(({ name }) => name)
    .sort();

it('says what it opens and what it will not serve, and refuses a path that is taken', async () => {
  expect(gains(plan)).toEqual(['apply', 'ask', 'count', 'one', 'sent']);
  const off = plan.warnings.filter(({ code }) => code === 'cannot_run').map(({ name }) => name);
  expect(off.sort()).toEqual(['click', 'everything', 'link', 'nobody', 'odd', 'shadow', 'wipe']);
  expect(await anonymous.verdict('GET', '/apps/shop/everything?org=a')).toBe('401 UNAUTHENTICATED');
  expect(await clerk.verdict('GET', '/apps/shop/everything')).toBe('404 ENDPOINT_NOT_FOUND');

  const rival = {
    id: 'com.test.rival',
    version: '1.0.0',
    apis: [{ ...on('add', 'POST', 'create'), name: 'mine' }],
  };
  expect((await operator.plan('POST', INSTALL, { manifest: rival })).problems).toMatchObject([
    { name: 'mine', code: 'path_conflict' },
  ]);
  const { name, ...fields } = ORDER.fields;
  const broken = { ...SHOP, version: '2.0.0', objects: [{ ...ORDER, fields }, FIRM] };
  expect(
    (await operator.plan('POST', INSTALL, { manifest: broken })).problems.map((each) => each.name),
  ).toContain('sent');
});

it('serves a caller with just their own permissions', async () => {
  const add = () =>
    clerk.send('POST', '/apps/shop/add', { name: 'first' }, { 'idempotency-key': 'k' });
  const { id } = (await add()).body.data;
  const changeId = (await add()).headers.get('x-change-id');
  expect((await clerk.get(`/changes/${changeId}`)).records).toMatchObject([{ id }]);
  const { api } = createClient({ url: app.url, token: clerk.token });
  expect((await api.getEndpoint({ path: 'shop/v2/orders' })).records).toMatchObject([{ id }]);
  expect(await clerk.ok('PATCH', `/apps/shop/name?id=${id}`, { name: 'second' })).toEqual({
    object: 'order',
    id,
    record: { id, name: 'second' },
  });
  expect(await clerk.verdict('PATCH', `/apps/shop/name?id=${id}`, { held: true })).toBe(
    '400 VALIDATION_FAILED',
  );
  expect((await clerk.ok('POST', '/apps/shop/search?name=other', {})).records).toEqual([]);
  expect(await clerk.verdict('POST', '/apps/shop/search', { name: 'other' })).toBe(
    '400 INVALID_REQUEST',
  );
  expect(await anonymous.verdict('GET', '/apps/shop/v2/orders')).toBe('401 UNAUTHENTICATED');
  expect(await a.member.verdict('GET', '/apps/shop/v2/orders')).toBe('403 PERMISSION_DENIED');
  expect((await b.admin.get('/apps/shop/v2/orders')).records).toEqual([]);
  expect(await b.admin.verdict('DELETE', `/apps/shop/drop?id=${id}`)).toBe('404 RECORD_NOT_FOUND');
  expect(await clerk.verdict('DELETE', `/apps/shop/drop?id=${id}`)).toBe('200');

  expect(await clerk.ok('POST', '/apps/shop/firm', { name: 'Mine' })).toMatchObject({
    success: true,
  });
  expect(await a.member.verdict('POST', '/apps/shop/firm', { name: 'Not mine' })).toBe(
    '400 FLOW_FAILED',
  );
  expect(await a.admin.values('firm', 'name')).toEqual(['Mine']);
});

it('gives a stranger only what it lists, in one organization', async () => {
  const sent = await a.admin.create('order', { name: 'Out', status: 'sent', held: true });
  await b.admin.create('order', { name: 'Elsewhere', status: 'sent' });
  const asked = await anonymous.ok('POST', '/apps/shop/ask?org=a', { name: 'In' });
  expect(Object.keys(asked)).toEqual(['object', 'id']);
  expect((await anonymous.get('/apps/shop/sent?org=a&sort=-name')).records).toEqual([
    { id: sent.id, name: 'Out' },
  ]);
  for (const [path, verdict] of [
    [`one?org=a&id=${sent.id}`, '200'],
    [`one?org=b&id=${sent.id}`, '404 RECORD_NOT_FOUND'],
    [`one?org=a&id=${asked.id}`, '404 RECORD_NOT_FOUND'],
    ['sent', '404 ENDPOINT_NOT_FOUND'],
    ...[
      'held=true',
      'sort=held',
      'select=held',
      'expand=owner_id',
      'search=x',
      'groupBy=held',
      'filter={}',
    ].map((query) => [`sent?org=a&${query}`, '400 INVALID_REQUEST']),
  ]) {
    expect([path, await anonymous.verdict('GET', `/apps/shop/${path}`)]).toEqual([path, verdict]);
  }
  expect(await anonymous.verdict('POST', '/apps/shop/ask?org=a', { status: 'sent' })).toBe(
    '400 VALIDATION_FAILED',
  );

  await anonymous.ok('POST', '/apps/shop/apply?org=b', { name: 'Applicant' });
  expect(await b.admin.values('firm', 'name')).toEqual(['Applicant']);
  const failed = await anonymous.send('POST', '/apps/shop/apply?org=b', { blocked: 'maybe' });
  expect([failed.code, failed.body.error.message.includes('blocked')]).toEqual([
    'FLOW_FAILED',
    false,
  ]);
});

it('keeps off what an older database stored, until a plan has listed it', async () => {
  await app.runtime.environment.write((transaction) => NOTE_DORMANT.run(transaction));
  await app.restart();
  const verdicts = async () => [
    await anonymous.verdict('GET', '/apps/shop/sent?org=a'),
    await clerk.verdict('POST', '/actions/order/count', {}),
    await clerk.verdict('GET', '/apps/shop/v2/orders'),
  ];
  const upgraded = await operator.ok('POST', INSTALL, { manifest: { ...SHOP, version: '1.1.0' } });
  expect(gains(upgraded.plan)).toEqual([]);
  expect(await verdicts()).toEqual(['404 ENDPOINT_NOT_FOUND', '409 ACTION_DISABLED', '200']);
  await operator.ok('PATCH', `/packages/${SHOP.id}/disable`);
  expect(gains(await operator.plan('PATCH', `/packages/${SHOP.id}/enable`))).toEqual(gains(plan));
  await operator.ok('PATCH', `/packages/${SHOP.id}/enable`);
  expect(await verdicts()).toEqual(['200', '200', '200']);
});

it('turns a stranger away after twenty writes in a minute', async () => {
  const verdicts = await Promise.all(
    Array.from({ length: 21 }, () => anonymous.verdict('POST', '/apps/shop/ask?org=none', {})),
  );
  expect(new Set(verdicts)).toEqual(new Set(['404 ENDPOINT_NOT_FOUND', '429 RATE_LIMITED']));
});
