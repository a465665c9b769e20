import { describe, expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { twoTenants, WALLS } from '../support/tenants.js';

const ID = 'com.test.platform';
const text = { type: 'text' };
const AUTHOR = { name: 'author', systemPermissions: ['manage_metadata'] };
const staff = (more = {}) => ({
  name: 'staff',
  objects: { doc: { allowRead: true, allowCreate: true } },
  ...more,
});
const doc = (fields = {}, more = {}) => ({
  name: 'doc',
  fields: { title: text, ...fields },
  ...more,
});

/** The operator's package, whose set the members hold, and an admin of A who holds `manage_metadata`. */
async function setUp(app, posture) {
  const api = app.operator;
  await api.save('permission', AUTHOR);
  await api.save('position', { name: 'orphan' });
  const { commitId: first } = await api.createPackage({
    id: ID,
    objects: [doc()],
    permissions: [staff()],
  });
  const { commitId: second } = await api.save('permission', staff({ label: 'Staff' }));
  await api.save('permission', staff({ systemPermissions: ['manage_users'] }), 'mode=draft');
  const tenants = posture === 'single' ? undefined : await twoTenants(app, ['staff']);
  const tenant = await app.member({
    organizationId: tenants?.a.id,
    role: 'admin',
    sets: ['author'],
  });
  return { tenant, victim: tenants?.b.member, first, second };
}

/** Every way to change the catalog, in an order in which each can also succeed. */
const catalogWrites = ({ first, second }) => [
  [
    'POST',
    `/packages/${ID}/duplicate`,
    { targetPackageId: 'com.test.copy', targetNamespace: 'copy' },
  ],
  ['POST', '/meta/permission/staff/publish'],
  ['PUT', '/meta/permission/staff?mode=draft', staff()],
  ['DELETE', '/meta/permission/staff?state=draft'],
  ['POST', `/packages/${ID}/publish-drafts`],
  ['POST', `/packages/${ID}/publish`],
  ['POST', `/packages/${ID}/discard-drafts`],
  ['POST', `/packages/${ID}/revert`],
  ['POST', '/meta/permission/staff/rollback', { toVersion: 2 }],
  ['POST', `/packages/${ID}/commits/${second}/revert`],
  ['PUT', '/meta/permission/staff', staff({ systemPermissions: ['manage_users'] })],
  ['POST', `/packages/${ID}/rollback`, { commitId: first }],
  [
    'POST',
    '/packages',
    { manifest: { id: 'com.test.mine', permissions: [{ name: 'everyone', isDefault: true }] } },
  ],
  ['POST', `/packages/${ID}/adopt-orphans`],
  ['DELETE', '/meta/permission/staff'],
  ['DELETE', `/packages/${ID}`],
];

async function expectAllAdmitted(who, writes) {
  for (const [method, path, body] of writes) {
    expect([path, await who.verdict(method, path, body)]).toEqual([
      path,
      expect.stringMatching(/^20[01]$/),
    ]);
  }
}

it('refuses nothing under single', async () => {
  const scene = await setUp(await boot({ env: { OS_TENANT_AUTHORING: 'off' } }), 'single');
  await expectAllAdmitted(scene.tenant, catalogWrites(scene));
});

describe.each(WALLS)('under %s', (posture) => {
  const env = { OS_TENANCY_POSTURE: posture };

  it("refuses a tenant every change to the catalog, moves nobody's permissions, and lets the operator", async () => {
    const app = await boot({ env });
    const scene = await setUp(app, posture);
    const before = [await scene.victim.get('/auth/me/permissions'), app.stored()];
    for (const [method, path, body] of catalogWrites(scene)) {
      for (const target of [
        path,
        `${path}${path.includes('?') ? '&' : '?'}dryRun=true&force=true`,
      ]) {
        const { status, details } = await scene.tenant.send(method, target, body);
        expect([target, status, details?.catalogItems.length > 0]).toEqual([target, 403, true]);
      }
    }
    expect([await scene.victim.get('/auth/me/permissions'), app.stored()]).toEqual(before);
    await expectAllAdmitted(app.operator, catalogWrites(scene));
    expect((await scene.victim.get('/auth/me/permissions')).permissionSets).toEqual(['everyone']);
  });

  describe('beside the catalog', async () => {
    const app = await bootShared({ env });
    const { tenant, victim } = await setUp(app, posture);
    await victim.create('doc', { title: 'of B' });
    await app.operator.save('object', doc({ retired: text }));
    await app.operator.save('object', doc());
    await app.operator.save('object', { name: 'unused', fields: {} });

    it("knows which of the features' types can reach others", async () => {
      const { protocol, environment } = app.runtime;
      const reachOf = (type) =>
        protocol.rules.reach(
          { type, name: 'x', body: { name: 'x' } },
          environment.current.registry,
          [],
        );
      for (const type of 'dashboard report dataset translation doc book mapping'.split(' ')) {
        expect(reachOf(type), type).toBeUndefined();
      }
      for (const type of ['action', 'job', 'api']) {
        expect(reachOf(type), type).toBe("would run on every organization's records");
      }
      const { entries } = await tenant.get('/meta');
      const codeOnly = entries.filter((type) => !type.allowRuntimeCreate && !type.allowOverlay);
      expect(codeOnly.map(({ type }) => type)).toContain('job');
      expect(codeOnly.filter(({ type }) => reachOf(type) === undefined)).toEqual([]);
    });

    it.each([
      ['flow', { name: 'x', nodes: [] }],
      ['hook', { name: 'x', object: 'doc', events: [], body: { language: 'js', source: '' } }],
      ['action', { name: 'x' }],
      [
        'view',
        {
          name: 'doc.form',
          object: 'doc',
          config: { sharing: { enabled: true, allowAnonymous: true } },
        },
      ],
      [
        'seed',
        {
          name: 'x',
          object: 'doc',
          externalId: 'title',
          records: [{ title: 'planted', organization_id: 'b' }],
        },
      ],
      ['object', { name: 'x', tenancy: { enabled: false }, fields: {} }],
      ['object', { name: 'x', fields: { code: { ...text, unique: 'global' } } }],
      ['object', { name: 'unused', sharingModel: 'public_read', fields: {} }],
      ['object', doc({}, { label: 'Mine' })],
      ['object', doc({ title: { type: 'number' } })],
      ['object', doc({ must: { ...text, required: true, defaultValue: 'x' } })],
      ['object', doc({ must: { ...text, requiredWhen: 'true' } })],
      ['object', doc({ only: { ...text, searchable: true } })],
      ['object', doc({ master: { type: 'master_detail', reference: 'unused' } })],
      ['object', doc({ heading: { ...text, renamedFrom: 'title' } })],
      ['object', doc({}, { validations: [{ type: 'script', condition: 'true' }] })],
      [
        'object_extension',
        { name: 'x', extend: 'doc', fields: { must: { ...text, required: true } } },
      ],
    ])('refuses the %s %j, as a draft too', async (type, item) => {
      for (const mode of ['publish', 'draft']) {
        const { status, details } = await tenant.send(
          'PUT',
          `/meta/${type}/${item.name}?mode=${mode}&force=true`,
          item,
        );
        expect([status, details.catalogItems, details.items.length]).toEqual([403, [], 1]);
      }
    });

    it('refuses to remove, disable or restore where another organization holds records', async () => {
      expect(await tenant.verdict('DELETE', '/meta/object/doc?force=true')).toBe(
        '403 PERMISSION_DENIED',
      );
      expect(await tenant.verdict('PATCH', `/packages/${ID}/disable`)).toBe(
        '403 PERMISSION_DENIED',
      );
      expect(await tenant.verdict('PUT', '/meta/object/doc', doc({ retired: text }))).toBe(
        '403 PERMISSION_DENIED',
      );
    });

    it("admits plain objects, views and optional fields, and counts only the tenant's own records", async () => {
      const { commitId } = await tenant.createPackage({
        id: 'com.test.plain',
        objects: [{ name: 'plain', fields: { name: text } }],
        views: [{ name: 'doc.list', object: 'doc' }],
        data: [{ object: 'plain', records: [{ name: 'own', organization_id: 'a' }] }],
      });
      expect(
        (
          await tenant.save('object', {
            name: 'plain',
            fields: { called: { ...text, renamedFrom: 'name' } },
          })
        ).plan.storage[0].rows,
      ).toBe(1);
      await tenant.ok('POST', '/packages/com.test.plain/rollback', { commitId });
      await tenant.ok('DELETE', '/packages/com.test.plain');
      const plan = await tenant.plan(
        'PUT',
        '/meta/object/doc',
        doc({ extra: { ...text, unique: true } }),
      );
      expect(plan.storage.map(({ action, rows }) => `${action} ${rows}`)).toEqual([
        'add_column 0',
        'add_index 0',
      ]);
    });

    it('leaves disabling a package with a catalog to the operator, and the catalog in force', async () => {
      await app.operator.createPackage({
        id: 'com.test.roles',
        permissions: [{ name: 'basic', isDefault: true }],
      });
      expect(await tenant.verdict('PATCH', '/packages/com.test.roles/disable')).toBe(
        '403 PERMISSION_DENIED',
      );
      await app.operator.ok('PATCH', '/packages/com.test.roles/disable');
      expect((await victim.get('/auth/me/permissions')).permissionSets).toContain('basic');
    });

    it("keeps the reasons for the operator's refusals from a tenant", async () => {
      await app.operator.send('PUT', '/meta/object/doc', doc({ title: { type: 'number' } }));
      expect((await tenant.get('/meta/object/doc/audit')).events[0]).toMatchObject({
        outcome: 'denied',
        note: null,
      });
      const { userId } = await app.operator.get('/auth/me/permissions');
      await app.operator.create('sys_user_permission_set', {
        user_id: userId,
        permission_set: 'author',
        organization_id: tenant.organizationId,
      });
      const viewed = await tenant.ok('GET', '/meta/object/doc/audit', undefined, {
        'x-view-as': userId,
      });
      expect(viewed.events[0]).toMatchObject({ actor: userId, outcome: 'denied', note: null });
    });

    it("shows a tenant no other organization's records in a seed", async () => {
      const records = [
        { title: 'for A', organization_id: 'a' },
        { title: 'for B', organization_id: 'b' },
      ];
      await app.operator.save(
        'seed',
        { name: 'mixed', object: 'doc', externalId: 'title', records },
        `package=${ID}`,
      );
      for (const path of [
        '/meta/seed',
        '/meta/seed/mixed',
        '/meta/seed/mixed/diff',
        `/packages/${ID}/export`,
      ]) {
        expect([path, JSON.stringify(await tenant.get(path)).match(/for \w/g)]).toEqual([
          path,
          ['for A'],
        ]);
      }
    });

    it('refuses the rest too when tenant authoring is off', async () => {
      await app.restart({ env: { ...env, OS_TENANT_AUTHORING: 'off' } });
      for (const [method, path, body] of [
        ['PUT', '/meta/report/x?mode=draft', {}],
        ['POST', '/packages', { manifest: { id: 'com.test.empty' } }],
      ]) {
        expect(await tenant.verdict(method, path, body)).toBe('403 PERMISSION_DENIED');
        await app.operator.ok(method, path, body);
      }
    });
  });

  it('says who gains and loses what', async () => {
    const app = await boot({ env });
    const { victim } = await setUp(app, posture);
    await app.operator.save('position', { name: 'clerk', permissionSets: ['staff'] });
    const clerk = await app.member({ organizationId: victim.organizationId });
    await app.operator.create('sys_user_position', {
      user_id: clerk.id,
      position: 'clerk',
      organization_id: clerk.organizationId,
    });
    const moves = async (method, path, body) =>
      (await app.operator.plan(method, path, body)).access.map((move) =>
        Object.values(move).join(' '),
      );

    const changed = staff({
      systemPermissions: ['manage_users'],
      objects: { doc: { allowRead: true, allowEdit: true } },
      fields: { 'doc.title': { readable: false } },
      rowLevelSecurity: [{ object: 'doc', operation: 'select', using: 'title != "x"' }],
    });
    expect(await moves('PUT', '/meta/permission/staff', changed)).toEqual([
      'capability manage_users gain 3 2',
      'field doc.title edit lose 3 2',
      'field doc.title read lose 3 2',
      'object doc create lose 3 2',
      'object doc edit gain 3 2',
      'rows doc read lose 3 2',
    ]);
    expect(await moves('PUT', '/meta/position/clerk', {})).toEqual([
      'object doc create lose 1 1',
      'object doc read lose 1 1',
    ]);
    expect(
      await moves('PUT', '/meta/object/doc', doc({}, { sharingModel: 'public_read' })),
    ).toEqual(['rows doc read gain 3 2']);
    expect(await moves('PUT', '/meta/permission/staff', staff({ label: 'Only a label' }))).toEqual(
      [],
    );
  });
});
