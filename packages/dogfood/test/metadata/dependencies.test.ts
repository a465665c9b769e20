import { expect, it } from 'vitest';
import { boot } from '../support/app.js';

const [BASE, ADDON] = ['com.test.base', 'com.test.addon'];
const INSTALL = '/marketplace/install-local';
const text = { type: 'text' };
const base = {
  id: BASE,
  version: '1.0.0',
  objects: [{ name: 'firm', fields: { name: text } }],
  permissions: [{ name: 'reader', objects: { firm: { allowRead: true } } }],
};
const lookup = {
  objects: [{ name: 'deal', fields: { firm: { type: 'lookup', reference: 'firm' } } }],
};
const UNMET = {
  type: 'package',
  name: ADDON,
  path: expect.stringContaining(BASE),
  code: 'unmet_dependency',
  message: expect.stringContaining(`"${BASE}"`),
};

it('counts each kind of reference into another package as a dependency', async () => {
  const [api, elsewhere] = [(await boot()).operator, (await boot()).operator];
  await api.createPackage(base);
  for (const contents of [
    lookup,
    { objectExtensions: [{ extend: 'firm', fields: { tier: text } }] },
    { views: [{ name: 'firm.mine', object: 'firm' }] },
    { apps: [{ name: 'sales', navigation: [{ type: 'object', objectName: 'firm' }] }] },
    { permissions: [{ name: 'writer', objects: { firm: { allowEdit: true } } }] },
    { positions: [{ name: 'clerk', permissionSets: ['reader'] }] },
    { data: [{ object: 'firm', records: [{ name: 'Acme' }] }] },
    {
      hooks: [
        {
          name: 'guard',
          object: 'firm',
          events: ['beforeInsert'],
          body: { language: 'js', source: ';' },
        },
      ],
    },
  ]) {
    await api.createPackage({ id: ADDON, ...contents });
    const manifest = await api.get(`/packages/${ADDON}/export`);
    expect(manifest.dependencies).toEqual({ [BASE]: '*' });
    expect((await elsewhere.send('POST', INSTALL, { manifest })).details.issues[0]).toEqual(UNMET);
    expect(await api.verdict('DELETE', `/packages/${BASE}`)).toBe('422 INVALID_METADATA');
    expect(
      (await elsewhere.plan('POST', INSTALL, { manifests: [manifest, base] })).problems,
    ).toEqual([]);
    expect((await api.plan('POST', '/packages', { manifest, overwrite: true })).items).toEqual([]);
    await api.ok('DELETE', `/packages/${ADDON}`);
  }
});

it('needs the package that adds a field, and keeps a declared range', async () => {
  const api = (await boot()).operator;
  const EXTRA = 'com.test.extra';
  await api.createPackage(base);
  await api.createPackage({
    id: EXTRA,
    objectExtensions: [{ extend: 'firm', fields: { tier: text } }],
  });
  await api.createPackage({
    id: ADDON,
    dependencies: { [BASE]: '^1' },
    views: [{ name: 'firm.tiers', object: 'firm', config: { columns: ['tier'] } }],
  });
  expect((await api.get(`/packages/${ADDON}/export`)).dependencies).toEqual({
    [BASE]: '^1',
    [EXTRA]: '*',
  });
});

it('lets nobody keep a package from being disabled just by naming it', async () => {
  const api = (await boot()).operator;
  await api.createPackage(base);
  await api.createPackage({ id: ADDON, ...lookup });
  expect(await api.verdict('PATCH', `/packages/${BASE}/disable`)).toBe('200');
});

it('plans who loses and gains access when a package is disabled, enabled or uninstalled', async () => {
  const app = await boot();
  const api = app.operator;
  await api.createPackage(base);
  await app.member({ sets: ['reader'] });
  await app.member();
  const moves = ({ plan }) =>
    plan.access
      .filter(({ operation }) => ['read', 'edit'].includes(operation))
      .map(({ change, operation, name, users }) => `${users} ${change} ${operation} ${name}`);
  const [lost, gained] = ['lose', 'gain'].map((change) => [
    `1 ${change} edit firm`,
    `2 ${change} read firm`,
  ]);

  const disabled = await api.ok('PATCH', `/packages/${BASE}/disable`);
  expect(moves(disabled)).toEqual(lost);
  expect((await api.plan('DELETE', `/packages/${BASE}`)).access).toEqual([]);
  expect(moves(await api.revert(BASE, disabled.commitId))).toEqual(gained);
  await api.ok('PATCH', `/packages/${BASE}/disable`);
  const enabled = await api.ok('PATCH', `/packages/${BASE}/enable`);
  expect(moves(enabled)).toEqual(gained);
  expect(
    moves({ plan: await api.plan('POST', `/packages/${BASE}/commits/${enabled.commitId}/revert`) }),
  ).toEqual(lost);

  const removed = await api.ok('DELETE', `/packages/${BASE}`);
  expect(moves(removed)).toEqual(['1 lose read firm']);
  expect(moves(await api.revert(BASE, removed.commitId))).toEqual(['1 gain read firm']);
});
