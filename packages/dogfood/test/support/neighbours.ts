import { twoTenants } from './tenants.js';

export const INSTALL = '/marketplace/install-local';
export const PLATFORM = 'com.test.platform';
export const GUARDS = 'com.test.guards';
export const SHIPPED = 'com.test.shipped';
export const OF_B = 'com.b.own';

const text = { type: 'text' };
const CRUD = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };

export const plain = (name, more = {}) => ({ name, fields: { title: text }, ...more });
export const listOf = (object, key = 'list', more = {}) => ({
  name: `${object}.${key}`,
  object,
  ...more,
});

export const DOC = {
  name: 'doc',
  sharingModel: 'public_read',
  fields: {
    title: { ...text, label: 'Heading' },
    total: {
      type: 'summary',
      summaryOperations: { object: 'line', function: 'sum', field: 'size' },
    },
  },
  validations: [{ type: 'script', condition: 'total > 100' }],
};

/**
 * Two tenants whose admins hold `manage_metadata`, beside all kinds of things that A did not make. The
 * catalog has a package of its own and most objects are empty, so that neither shields the rest.
 */
export async function neighbours(app) {
  const api = app.operator;
  await api.createPackage({
    id: 'com.test.roles',
    permissions: [
      { name: 'author', systemPermissions: ['manage_metadata'] },
      { name: 'staff', objects: { '*': { ...CRUD, allowExport: true } } },
    ],
  });
  await api.createPackage({
    id: PLATFORM,
    objects: [
      DOC,
      {
        name: 'line',
        fields: { size: { type: 'number' }, doc: { type: 'lookup', reference: 'doc' } },
      },
      plain('vacant'),
    ],
    views: [listOf('doc')],
    apps: [{ name: 'desk', navigation: [{ type: 'object', objectName: 'doc' }] }],
  });
  await api.save('view', listOf('doc', 'list', { label: 'Documents' }));
  await api.save('view', listOf('doc', 'list', { label: 'Soon' }), 'mode=draft');
  const source = 'if (ctx.input.title === "forbidden") throw new Error("Guarded.");';
  await api.createPackage({
    id: GUARDS,
    hooks: [
      { name: 'guard', object: 'doc', events: ['beforeInsert'], body: { language: 'js', source } },
    ],
  });
  await api.ok('POST', INSTALL, {
    manifest: {
      id: SHIPPED,
      version: '1.0.0',
      objects: [plain('shipped')],
      views: [listOf('shipped')],
    },
  });
  for (const name of ['loose', 'gone']) await api.save('object', plain(name));
  await api.ok('DELETE', '/meta/object/gone');

  const { a, b } = await twoTenants(app, ['staff']);
  for (const { id, admin } of [a, b]) {
    await api.create('sys_user_permission_set', {
      user_id: admin.id,
      permission_set: 'author',
      organization_id: id,
    });
  }
  await b.admin.createPackage({
    id: OF_B,
    objects: [plain('b_thing')],
    views: [listOf('b_thing')],
  });
  const doc = await b.member.create('doc', { title: 'Of B' });
  await b.admin.create('line', { doc: doc.id, size: 7 });
  return { a, b, doc };
}
