import { describe, expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { EVERY_FIELD } from '../support/every-field.js';
import { twoTenants, WALLS } from '../support/tenants.js';

const INSTALL = '/marketplace/install-local';
const ID = 'com.test.base';
const text = { type: 'text' };
const base = (version, fields = { name: text }, more = {}) => ({
  id: ID,
  version,
  objects: [{ name: 'item', fields }],
  ...more,
});
const install = (who, manifest, query = '') => who.ok('POST', `${INSTALL}?${query}`, { manifest });
const attempt = (who, manifest, query = '') =>
  who.verdict('POST', `${INSTALL}?${query}`, { manifest });

it('installs, upgrades and uninstalls live, and undoes each', async () => {
  const app = await boot();
  const api = app.operator;
  const data = [{ object: 'item', records: [{ name: 'seeded' }] }];
  const first = await install(api, base('1.0.0', undefined, { data }));
  expect(first).toMatchObject({ manifestId: ID, version: '1.0.0', upgradedFrom: null, seeded: 1 });
  const second = await install(api, base('1.1.0', { title: { ...text, renamedFrom: 'name' } }));
  expect(second).toMatchObject({
    upgradedFrom: '1.0.0',
    plan: { storage: [{ action: 'rename' }] },
  });

  await app.restart();
  expect(await api.values('item', 'title')).toEqual(['seeded']);
  expect(await api.get(INSTALL)).toMatchObject({
    total: 1,
    items: [{ manifestId: ID, version: '1.1.0', installedBy: expect.any(String) }],
  });
  expect(await api.verdict('PUT', '/meta/object/item', { fields: {} })).toBe('403 NOT_OVERRIDABLE');
  expect(await api.verdict('DELETE', `/packages/${ID}`)).toBe('422 WRITABLE_PACKAGE_REQUIRED');

  const removed = await api.ok('DELETE', `${INSTALL}/${ID}`);
  expect(await api.verdict('GET', '/data/item')).toBe('404 OBJECT_NOT_FOUND');
  await api.revert(ID, removed.commitId);
  await api.revert(ID, second.commitId);
  expect([
    await api.values('item', 'name'),
    (await api.get(`/packages/${ID}`)).manifest.version,
  ]).toEqual([['seeded'], '1.0.0']);
  await api.revert(ID, first.commitId);
  expect((await api.get('/packages')).total).toBe(0);
});

it('follows a corrected version, and not the reverted one of the same number', async () => {
  const api = (await boot()).operator;
  await install(api, base('1.0.0'));
  await api.create('item', { name: 'kept' });
  const { commitId } = await install(api, base('2.0.0', { title: text }), 'force=true');
  await api.revert(ID, commitId);
  await install(api, base('2.0.0', { title: { ...text, renamedFrom: 'name' } }));
  expect(await api.values('item', 'title')).toEqual(['kept']);
});

it('follows a rename back when the same version returns to its earlier content', async () => {
  const api = (await boot()).operator;
  await install(api, base('1.0.0'));
  await api.create('item', { name: 'kept' });
  for (const fields of [{ title: { ...text, renamedFrom: 'name' } }, undefined]) {
    await install(api, base('1.0.0', fields), 'force=true');
  }
  expect(await api.values('item', 'name')).toEqual(['kept']);
});

it('has an empty plan, and makes no commit, for a package that is installed as it is', async () => {
  const api = (await boot()).operator;
  await install(api, EVERY_FIELD);
  expect(await api.plan('POST', INSTALL, { manifest: EVERY_FIELD })).toMatchObject({
    items: [],
    storage: [],
    access: [],
    problems: [],
  });
  expect(await install(api, EVERY_FIELD)).not.toHaveProperty('commitId');
  expect(await api.commits(EVERY_FIELD.id)).toHaveLength(1);
});

it('refuses what may not be installed, and stores none of it', async () => {
  const app = await boot({ config: { packages: [{ id: 'com.test.code', version: '1.0.0' }] } });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.authored' });
  await install(api, base('2.0.0'));
  await api.create('item', { name: 'kept' });
  const member = await app.member();
  const before = app.stored();
  for (const [manifest, verdict] of [
    [{ id: 'Not An Id', version: '1.0.0' }, '400 PLUGIN_MANIFEST_INVALID'],
    [{ id: 'com.test.new' }, '400 PLUGIN_MANIFEST_INVALID'],
    [
      { id: 'com.test.new', version: '1.0.0', engines: { protocol: '^19' } },
      '422 OS_PROTOCOL_INCOMPATIBLE',
    ],
    [
      { id: 'com.test.new', version: '1.0.0', engines: { protocol: '<17' } },
      '422 OS_PROTOCOL_INCOMPATIBLE',
    ],
    [
      { id: 'com.test.new', version: '1.0.0', dependencies: { [ID]: '^3' } },
      '422 INVALID_METADATA',
    ],
    [{ ...base('1.0.0'), id: 'com.test.new' }, '422 NAMESPACE_CONFLICT'],
    [{ id: 'com.test.code', version: '2.0.0' }, '409 MANIFEST_CONFLICT'],
    [{ id: 'com.test.authored', version: '2.0.0' }, '409 MANIFEST_CONFLICT'],
    [base('1.0.0'), '409 MANIFEST_CONFLICT'],
    [base('2.0.0', { name: text, more: text }), '409 MANIFEST_CONFLICT'],
    [base('3.0.0', {}), '409 DESTRUCTIVE_CHANGE'],
  ]) {
    expect([manifest, await attempt(api, manifest)]).toEqual([manifest, verdict]);
  }
  const served = await api.send('POST', INSTALL, {
    manifest: { id: 'com.test.code', version: '2.0.0' },
  });
  expect(served.body.error.message).toContain('Change it in the config that the server runs');
  for (const body of [{}, { packageId: 'some-package' }]) {
    expect(await api.verdict('POST', INSTALL, body)).toBe('400 INVALID_REQUEST');
  }
  expect(await api.verdict('DELETE', `${INSTALL}/com.test.authored`)).toBe(
    '404 RESOURCE_NOT_FOUND',
  );
  expect(await attempt(member, base('3.0.0'))).toBe('403 FORBIDDEN');
  expect(app.stored()).toEqual(before);
  expect(await install(api, base('1.0.0'), 'force=true')).toMatchObject({ upgradedFrom: '2.0.0' });
});

it('refuses to uninstall, upgrade or roll back past what another package needs, naming it', async () => {
  const api = (await boot()).operator;
  const { commitId } = await install(api, base('0.9.0'));
  await install(api, base('1.0.0'));
  const addon = (major) => ({
    id: 'com.test.addon',
    version: `${major}.0.0`,
    dependencies: { [ID]: `^${major}` },
  });
  await install(api, addon(1));
  for (const request of [
    ['DELETE', `${INSTALL}/${ID}`],
    ['POST', INSTALL, { manifest: base('2.0.0') }],
    ['POST', `/packages/${ID}/rollback`, { commitId }],
  ]) {
    const { status, body } = await api.send(...request);
    expect([status, body.error.message]).toEqual([422, expect.stringContaining('com.test.addon')]);
  }

  await api.ok('POST', INSTALL, {
    manifests: [addon(2), base('2.0.0', { name: text, more: text })],
  });
  expect([(await api.commits(ID))[0], (await api.commits('com.test.addon'))[0]]).toMatchObject([
    { message: `Upgrade ${ID} from 1.0.0 to 2.0.0`, itemCount: 1 },
    { message: 'Upgrade com.test.addon from 1.0.0 to 2.0.0', itemCount: 0 },
  ]);
  const { revertCommitId } = await api.revert(ID, (await api.commits(ID))[0].id);
  expect((await api.get(INSTALL)).items.map(({ version }) => version)).toEqual(['1.0.0', '1.0.0']);
  expect((await api.commits(ID))[0].id).toBe(revertCommitId);
  const partly = await api.ok('POST', INSTALL, { manifests: [addon(1), base('1.1.0')] });
  expect([partly.manifestId, partly.commitId]).toEqual([ID, (await api.commits(ID))[0].id]);
});

it("ends a package's grants, flow and required field at once, and a reinstall brings no grant back", async () => {
  const app = await boot();
  const api = app.operator;
  await install(api, base('1.0.0'));
  const addon = {
    id: 'com.test.addon',
    version: '1.0.0',
    objectExtensions: [{ extend: 'item', fields: { tier: { ...text, required: true } } }],
    permissions: [{ name: 'reader', objects: { item: { allowRead: true } } }],
    flows: [{ name: 'greet', nodes: [] }],
  };
  await install(api, addon);
  const member = await app.member({ sets: ['reader'] });
  await member.query('item');
  expect((await api.ok('DELETE', `${INSTALL}/${addon.id}?keepData=true`)).cleanups).toEqual([
    { name: 'security.package-permissions', success: true, removed: 1 },
    { name: 'automation.jobs', success: true, removed: 0 },
  ]);
  expect([
    await member.verdict('GET', '/data/item'),
    await api.verdict('GET', '/meta/flow/greet'),
  ]).toEqual(['403 PERMISSION_DENIED', '404 RESOURCE_NOT_FOUND']);
  await api.create('item', {});
  await install(api, addon);
  expect(await member.verdict('GET', '/data/item')).toBe('403 PERMISSION_DENIED');
});

it('loads no seed when asked not to, and keeps an edit and a delete through an upgrade', async () => {
  const api = (await boot()).operator;
  const seeded = (version, names) =>
    base(
      version,
      { name: text, note: text },
      { data: [{ object: 'item', records: names.map((name) => ({ name, note: version })) }] },
    );
  expect(
    (await api.ok('POST', INSTALL, { manifest: seeded('0.1.0', ['a']), withSampleData: false }))
      .seeded,
  ).toBe(0);
  await install(api, seeded('1.0.0', ['a', 'b']));
  const [a, b] = await api.query('item');
  await api.update('item', a.id, { note: 'mine' });
  await api.ok('DELETE', `/data/item/${b.id}`);
  expect((await install(api, seeded('1.1.0', ['a', 'b', 'c']))).seeded).toBe(1);
  expect(await api.query('item')).toMatchObject([{ name: 'a', note: 'mine' }, { name: 'c' }]);
});

describe.each(['single', ...WALLS])('under %s', (posture) => {
  it("answers a tenant's install, upgrade and uninstall of a catalog as the wall says", async () => {
    const app = await boot({ env: { OS_TENANCY_POSTURE: posture } });
    const staff = (systemPermissions) => ({ permissions: [{ name: 'staff', systemPermissions }] });
    await app.operator.save('permission', {
      name: 'author',
      systemPermissions: ['manage_metadata'],
    });
    await install(app.operator, base('1.0.0', undefined, staff([])));
    const tenants = posture === 'single' ? undefined : await twoTenants(app, ['staff']);
    const tenant = await app.member({
      organizationId: tenants?.a.id,
      role: 'admin',
      sets: ['author'],
    });
    const requests = [
      [
        'POST',
        INSTALL,
        {
          manifest: {
            id: 'com.test.mine',
            version: '1.0.0',
            capabilities: [{ name: 'mine.power' }],
          },
        },
      ],
      ['POST', INSTALL, { manifest: base('1.1.0', { name: text, more: text }, staff([])) }],
      ['POST', INSTALL, { manifest: base('1.2.0', undefined, staff(['manage_users'])) }],
      ['POST', INSTALL, { manifest: base('1.3.0') }],
      ['DELETE', `${INSTALL}/${ID}`],
    ];

    const before = await tenants?.b.member.get('/auth/me/permissions');
    for (const request of tenants ? requests : []) {
      const { status, code, details } = await tenant.send(...request);
      expect([status, code, details.catalogItems.length]).toEqual([403, 'FORBIDDEN', 1]);
    }
    expect(await tenants?.b.member.get('/auth/me/permissions')).toEqual(before);
    await install(tenant, {
      id: 'com.test.plain',
      version: '1.0.0',
      objects: [{ name: 'plain', fields: {} }],
    });
    await tenant.ok('DELETE', `${INSTALL}/com.test.plain`);
    for (const request of requests) await (tenants ? app.operator : tenant).ok(...request);
  });
});
