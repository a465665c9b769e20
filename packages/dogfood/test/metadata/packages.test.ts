import { expect, it } from 'vitest';
import { boot } from '../support/app.js';

const ID = 'com.test.shop';
const text = { type: 'text' };
const SHOP = {
  id: ID,
  namespace: 'shop',
  objects: [
    {
      name: 'shop_order',
      fields: {
        name: text,
        lines: { type: 'summary', summaryOperations: { object: 'shop_line', function: 'count' } },
      },
    },
    { name: 'shop_line', fields: { order: { type: 'master_detail', reference: 'shop_order' } } },
  ],
  views: [{ list: { data: { object: 'shop_order' }, columns: ['name'] } }],
  apps: [
    {
      name: 'shop',
      navigation: [{ type: 'group', children: [{ type: 'object', objectName: 'shop_order' }] }],
    },
  ],
  permissions: [
    {
      name: 'shop_clerk',
      objects: { shop_order: { viewAllRecords: true } },
      fields: { 'shop_order.lines': { readable: false } },
    },
  ],
  positions: [{ name: 'lead', permissionSets: ['shop_clerk'] }],
};

async function withShop(options = {}) {
  const app = await boot(options);
  await app.operator.createPackage(SHOP);
  await app.operator.create('shop_order', { name: 'first' });
  return { app, api: app.operator };
}

it('creates, lists and updates packages', async () => {
  const api = (await boot()).operator;
  const created = await api.createPackage({ id: ID, name: 'Shop' });
  expect(created).toMatchObject({
    manifest: { id: ID, name: 'Shop' },
    source: 'authored',
    enabled: true,
    writable: true,
  });
  expect(created).not.toHaveProperty('commitId');
  expect(await api.verdict('POST', '/packages', { manifest: { id: ID, version: '1.0.0' } })).toBe(
    '409 RESOURCE_CONFLICT',
  );
  expect(await api.verdict('POST', '/packages', { manifest: { id: 'Not An Id' } })).toBe(
    '422 INVALID_METADATA',
  );
  expect(await api.verdict('PUT', '/meta/report/x?package=com.test.nothing', {})).toBe(
    '404 RESOURCE_NOT_FOUND',
  );

  const updated = await api.ok('PATCH', `/packages/${ID}`, { version: '1.1.0' });
  expect(await api.get('/packages')).toMatchObject({
    total: 1,
    packages: [{ manifest: { name: 'Shop', version: '1.1.0' } }],
  });
  await api.revert(ID, updated.commitId);
  expect((await api.get(`/packages/${ID}`)).manifest.version).toBe('1.0.0');
});

it('keeps objects in their namespace, and each name with one holder', async () => {
  const { api } = await withShop();
  expect(
    (await api.send('PUT', `/meta/object/stray?package=${ID}`, { fields: {} })).details.issues[0]
      .code,
  ).toBe('outside_namespace');
  const { code, details } = await api.send('POST', '/packages', {
    manifest: { id: 'com.test.rival', permissions: [{ name: 'shop_clerk' }] },
  });
  expect([code, details.conflicts]).toEqual([
    'NAMESPACE_CONFLICT',
    [{ type: 'permission', name: 'shop_clerk', heldBy: ID }],
  ]);
});

it('disables and enables a package, with its catalog in force throughout', async () => {
  const { app, api } = await withShop();
  const clerk = await app.member({ sets: ['shop_clerk'] });
  expect(await api.ok('PATCH', `/packages/${ID}/disable`)).toMatchObject({
    enabled: false,
    status: 'disabled',
  });
  await app.restart();
  expect(await api.verdict('GET', '/data/shop_order')).toBe('404 OBJECT_PACKAGE_DISABLED');
  expect((await clerk.get('/auth/me/permissions')).permissionSets).toEqual(['shop_clerk']);
  expect((await clerk.get('/meta/app')).items).toEqual([]);
  await api.ok('PATCH', `/packages/${ID}/enable`);
  expect(await clerk.values('shop_order', 'name')).toEqual(['first']);
});

it('holds dependencies at update, disable and uninstall, and names who needs the package', async () => {
  const { api } = await withShop();
  await api.createPackage({ id: 'com.test.addon', dependencies: { [ID]: '^1' } });
  for (const [method, path, body] of [
    ['DELETE', ''],
    ['PATCH', '/disable'],
    ['PATCH', '', { version: '2.0.0' }],
  ]) {
    const { status, body: answer } = await api.send(method, `/packages/${ID}${path}`, body);
    expect([status, answer.error.message]).toEqual([
      422,
      expect.stringContaining('com.test.addon'),
    ]);
  }
});

it('duplicates a package with its names and references rewritten, and no records', async () => {
  const { api } = await withShop();
  await api.save('object', { name: 'outside', fields: {} });
  await api.save(
    'object_extension',
    {
      name: 'shop_outside',
      extend: 'outside',
      fields: { shop_order: { type: 'lookup', reference: 'shop_order' } },
    },
    `package=${ID}`,
  );
  await api.save(
    'seed',
    { name: 'shop_samples', object: 'shop_order', records: [{ name: 'seeded' }] },
    `package=${ID}`,
  );
  const copy = await api.ok('POST', `/packages/${ID}/duplicate`, {
    targetPackageId: 'com.test.store',
    targetNamespace: 'store',
  });
  expect(copy.copiedCount).toBe(7);
  expect(await api.get('/packages/com.test.store/export')).toMatchObject({
    namespace: 'store',
    objects: [
      { name: 'store_line', fields: { order: { reference: 'store_order' } } },
      { name: 'store_order', fields: { lines: { summaryOperations: { object: 'store_line' } } } },
    ],
    objectExtensions: [
      { extend: 'outside', fields: { store_order: { reference: 'store_order' } } },
    ],
    views: [{ name: 'store_order.list', object: 'store_order' }],
    apps: [{ name: 'store', navigation: [{ children: [{ objectName: 'store_order' }] }] }],
    permissions: [
      { name: 'store_clerk', objects: { store_order: {} }, fields: { 'store_order.lines': {} } },
    ],
    positions: [{ name: 'store_lead', permissionSets: ['store_clerk'] }],
  });
  expect(await api.query('store_order')).toEqual([]);
});

it('adopts items without a package, with their records', async () => {
  const api = (await boot()).operator;
  await api.createPackage({ id: ID });
  await api.save('object', { name: 'orphan', fields: { name: text } });
  await api.save('report', { name: 'drafted' }, 'mode=draft');
  await api.create('orphan', { name: 'kept' });
  expect(await api.ok('POST', `/packages/${ID}/adopt-orphans`)).toMatchObject({
    reassignedCount: 2,
    plan: { storage: [] },
  });
  expect((await api.get(`/meta/object?package=${ID}`)).items).toHaveLength(1);
  expect((await api.get('/meta/_drafts')).drafts[0].packageId).toBe(ID);
  expect(await api.values('orphan', 'name')).toEqual(['kept']);
});

it('exports a manifest that gives the same package elsewhere', async () => {
  const exported = await (await withShop()).api.get(`/packages/${ID}/export`);
  const elsewhere = (await boot({ config: { packages: [exported] } })).operator;
  expect(await elsewhere.get(`/packages/${ID}/export`)).toEqual(exported);
});

it.each([
  [true, ['first']],
  [false, []],
])(
  'after an uninstall with keepData=%s, a reinstall finds %j and no grant',
  async (keepData, names) => {
    const { app, api } = await withShop();
    const clerk = await app.member({ sets: ['shop_clerk'] });
    const removed = await api.ok('DELETE', `/packages/${ID}?keepData=${keepData}`);
    expect(removed).toMatchObject({
      registryRemoved: true,
      persisted: {
        deletedCount: 6,
        cleanups: [
          { name: 'security.package-permissions', removed: 1 },
          { name: 'automation.jobs', removed: 0 },
        ],
      },
    });
    expect(await api.verdict('GET', `/packages/${ID}`)).toBe('404 RESOURCE_NOT_FOUND');
    expect((await api.commits(ID))[0].id).toBe(removed.commitId);

    await api.createPackage(SHOP);
    expect(await api.values('shop_order', 'name')).toEqual(names);
    expect(await clerk.verdict('GET', '/data/shop_order')).toBe('403 PERMISSION_DENIED');
  },
);

it('undoes an uninstall with its items, drafts, records, grants and clean-ups', async () => {
  const calls = [];
  const cleanup = {
    name: 'test.jobs',
    run: async (uninstall) => (calls.push(uninstall), { removed: 2, undo: ['job'] }),
    restore: async (undo) => void calls.push(undo),
  };
  const { app, api } = await withShop({ cleanups: [cleanup] });
  const clerk = await app.member({ sets: ['shop_clerk'] });
  await api.save('report', { name: 'drafted' }, `package=${ID}&mode=draft`);
  const { commitId, persisted } = await api.ok('DELETE', `/packages/${ID}`);
  expect(persisted.cleanups.at(-1)).toEqual({ name: 'test.jobs', success: true, removed: 2 });
  expect((await api.get('/meta/_drafts')).drafts).toEqual([]);

  await app.restart();
  const back = await api.revert(ID, commitId);
  expect(back.plan.access).toContainEqual({
    kind: 'object',
    name: 'shop_order',
    operation: 'read',
    change: 'gain',
    users: 1,
    organizations: 1,
  });
  expect(await clerk.values('shop_order', 'name')).toEqual(['first']);
  expect((await api.get('/meta/_drafts')).drafts).toMatchObject([{ name: 'drafted' }]);
  expect(calls).toEqual([
    { packageId: ID, actor: (await api.get('/auth/me/permissions')).userId },
    ['job'],
  ]);

  await api.revert(ID, back.commitId);
  expect((await api.get('/packages')).total).toBe(0);
});

it('fails an uninstall whole when a clean-up throws', async () => {
  const { app, api } = await withShop({
    cleanups: [{ name: 'test.broken', run: () => Promise.reject(new Error('a secret cause')) }],
    env: { OS_LOG_LEVEL: 'silent' },
  });
  const before = app.stored();
  const { status, body } = await api.send('DELETE', `/packages/${ID}`);
  expect([status, JSON.stringify(body).includes('secret')]).toEqual([500, false]);
  expect(app.stored()).toEqual(before);
  expect(await api.values('shop_order', 'name')).toEqual(['first']);
});

it('ends the grants of a deleted set, so that a later holder of its name inherits none', async () => {
  const app = await boot();
  await app.operator.save('permission', { name: 'temporary' });
  const member = await app.member({ sets: ['temporary'] });
  await app.operator.ok('DELETE', '/meta/permission/temporary');
  await app.operator.save('permission', { name: 'temporary', systemPermissions: ['manage_users'] });
  expect((await member.get('/auth/me/permissions')).systemPermissions).toEqual([]);
});

it('previews every write verb without writing, with the plan that it then applies', async () => {
  const { app, api } = await withShop();
  await api.save('report', { name: 'orphan' });
  const draft = (label) =>
    api.save('report', { name: 'drafted', label }, `package=${ID}&mode=draft`);
  const latest = async (back = 0) => (await api.commits(ID))[back].id;
  const steps = [
    async () => [
      'POST',
      '/packages',
      {
        manifest: {
          id: 'com.test.seeded',
          objects: [{ name: 'seeded', fields: { name: text } }],
          data: [{ object: 'seeded', records: [{ name: 'x' }] }],
        },
      },
    ],
    async () => ['PUT', `/meta/report/sales?package=${ID}`, { label: 'One' }],
    async () => ['DELETE', '/meta/report/sales'],
    async () => ['POST', '/meta/report/sales/rollback', { toVersion: 1 }],
    async () => (await draft('1'), ['POST', '/meta/report/drafted/publish']),
    async () => (await draft('2'), ['POST', `/packages/${ID}/publish-drafts`]),
    async () => (await draft('3'), ['POST', `/packages/${ID}/publish`]),
    async () => ['POST', `/packages/${ID}/commits/${await latest()}/revert`],
    async () => ['POST', `/packages/${ID}/rollback`, { commitId: await latest(3) }],
    async () => ['PATCH', `/packages/${ID}`, { name: 'Renamed' }],
    async () => ['PATCH', `/packages/${ID}/disable`],
    async () => ['PATCH', `/packages/${ID}/enable`],
    async () => ['POST', `/packages/${ID}/adopt-orphans`],
    async () => [
      'POST',
      `/packages/${ID}/duplicate`,
      { targetPackageId: 'com.test.copy', targetNamespace: 'copy' },
    ],
    async () => ['DELETE', `/packages/${ID}`],
  ];
  for (const step of steps) {
    const [method, path, body] = await step();
    const before = [app.stored(), app.sql('select count(*) from sys_metadata_audit')];
    const preview = await api.plan(method, path, body);
    expect([app.stored(), app.sql('select count(*) from sys_metadata_audit')]).toEqual(before);
    expect([path, (await api.ok(method, path, body)).plan]).toEqual([path, preview]);
  }
});
