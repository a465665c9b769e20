import fc from 'fast-check';
import { PASSWORD } from './app.js';
import { GUARDS, INSTALL, listOf, OF_B, plain, PLATFORM, SHIPPED } from './neighbours.js';

const text = { type: 'text' };
const either = (own, others) => fc.oneof(fc.constantFrom(...own), fc.constantFrom(...others));

const object = either(
  ['a_one', 'a_two'],
  ['doc', 'line', 'vacant', 'loose', 'gone', 'shipped', 'b_thing'],
);
const packageId = either(['com.a.one'], [PLATFORM, GUARDS, SHIPPED, OF_B]);
const installedId = either(['com.a.installed'], [SHIPPED]);
const field = fc.record({
  key: fc.constantFrom('extra', 'other', 'heading', 'title'),
  definition: either(
    [text, { type: 'number', unique: true }, { type: 'tags' }, { type: 'user' }],
    [
      { ...text, defaultValue: 'planted' },
      { type: 'select', options: [{ value: 'planted', default: true }] },
      { ...text, required: true },
      { ...text, searchable: true },
      { ...text, renamedFrom: 'title' },
      { type: 'autonumber' },
      { type: 'formula', expression: '"planted"' },
      { type: 'lookup', reference: 'doc', deleteBehavior: 'restrict' },
    ],
  ),
});
const change = fc.constantFrom(
  {},
  {},
  { label: 'Of A' },
  { sharingModel: 'public_read_write' },
  { validations: [{ type: 'script', condition: 'true' }] },
);
const mode = fc.constantFrom('publish', 'publish', 'draft');
const label = fc.constantFrom('One', 'Two', 'Three');
const item = either(
  [
    ['object', 'a_one'],
    ['object', 'a_two'],
    ['view', 'doc.of_a'],
    ['app', 'of_a'],
    ['object_extension', 'a_vacant'],
  ],
  [
    ['object', 'vacant'],
    ['object', 'loose'],
    ['object', 'gone'],
    ['object', 'b_thing'],
    ['view', 'doc.list'],
    ['view', 'b_thing.list'],
    ['app', 'desk'],
    ['hook', 'guard'],
  ],
).map(([type, name]) => `/meta/${type}/${name}`);
const table = fc.constantFrom('doc', 'doc', 'vacant', 'loose', 'a_one');

/** A kind of move: its inputs, and the request that they make in the world as it stands. */
const move = (inputs, request) =>
  fc.record(inputs).map((given) => (world) => request(given, world));

const commitOf = async ({ operator }, id, at) =>
  (await operator.send('GET', `/packages/${id}/commits`)).body.data?.commits.at(at)?.id ?? 'none';

/** The id of one of A's documents, or of B's. */
const docOf = async ({ a, doc }, isOwn) =>
  isOwn ? ((await a.admin.values('doc', 'id')).at(-1) ?? 'none') : doc.id;

/** All that tenant A may try. A move gives a request. */
export const MOVES = {
  create: move({ table, label }, ({ table, label }) => [
    'POST',
    `/data/${table}`,
    { title: label },
  ]),
  child: move({ isOwn: fc.boolean(), size: fc.nat(120) }, async ({ isOwn, size }, world) => [
    'POST',
    '/data/line',
    { size, doc: await docOf(world, isOwn) },
  ]),
  record: move(
    { isOwn: fc.boolean(), method: fc.constantFrom('PATCH', 'DELETE') },
    async ({ isOwn, method }, world) => [
      method,
      `/data/doc/${await docOf(world, isOwn)}`,
      { title: 'Changed' },
    ],
  ),
  import: move({ table }, ({ table }) => [
    'POST',
    `/data/${table}/import`,
    { format: 'json', rows: [{ title: 'Of B' }], matchFields: ['title'] },
  ]),

  object: move(
    { object, field, change, mode },
    async ({ object, field, change, mode }, { operator }) => {
      const item =
        (await operator.send('GET', `/meta/object/${object}`)).body.data?.item ?? plain(object);
      const fields = { ...item.fields, [field.key]: field.definition };
      return [
        'PUT',
        `/meta/object/${object}?mode=${mode}&force=true`,
        { ...item, ...change, fields },
      ];
    },
  ),
  rename: move(
    { from: object, to: either(['a_one', 'a_two', 'a_three'], ['gone']) },
    ({ from, to }) => ['PUT', `/meta/object/${to}?force=true`, plain(to, { renamedFrom: from })],
  ),
  extension: move(
    { extend: fc.constantFrom('doc', 'line', 'vacant', 'shipped', 'b_thing'), field, mode },
    ({ extend, field, mode }) => [
      'PUT',
      `/meta/object_extension/a_${extend}?mode=${mode}&force=true`,
      { extend, fields: { [field.key]: field.definition } },
    ],
  ),
  view: move(
    {
      of: fc.constantFrom('doc', 'shipped', 'b_thing'),
      key: fc.constantFrom('list', 'of_a'),
      label,
      mode,
    },
    ({ of, key, label, mode }) => [
      'PUT',
      `/meta/view/${of}.${key}?mode=${mode}`,
      listOf(of, key, { label }),
    ],
  ),
  screen: move(
    {
      key: fc.constantFrom('app/desk', 'app/of_a', 'translation/de', 'permission/staff'),
      label,
      mode,
    },
    ({ key, label, mode }) => ['PUT', `/meta/${key}?mode=${mode}`, { label }],
  ),
  draft: move({ packageId, label }, ({ packageId, label }) => [
    'PUT',
    `/meta/dashboard/${label.toLowerCase()}?mode=draft&package=${packageId}`,
    { label },
  ]),
  remove: move({ item, state: fc.constantFrom('active', 'active', 'draft') }, ({ item, state }) => [
    'DELETE',
    `${item}?state=${state}&force=true`,
  ]),
  item: move(
    { item, verb: fc.constantFrom('publish', 'rollback', 'rollback') },
    ({ item, verb }) => [
      'POST',
      `${item}/${verb}?force=true`,
      verb === 'rollback' ? { toVersion: 1 } : {},
    ],
  ),

  manifest: move({ packageId, label }, ({ packageId, label }) => [
    'POST',
    '/packages?force=true',
    {
      overwrite: true,
      manifest: {
        id: packageId,
        objects: [plain('a_packed', { label })],
        views: [listOf('a_packed')],
      },
    },
  ]),
  amend: move(
    { packageId, verb: fc.constantFrom('', '/disable', '/disable', '/enable'), label },
    ({ packageId, verb, label }) => ['PATCH', `/packages/${packageId}${verb}`, { name: label }],
  ),
  package: move(
    {
      packageId,
      verb: fc.constantFrom(
        'publish',
        'publish-drafts',
        'discard-drafts',
        'revert',
        'adopt-orphans',
      ),
    },
    ({ packageId, verb }) => ['POST', `/packages/${packageId}/${verb}`, {}],
  ),
  duplicate: move({ packageId, to: fc.nat(2) }, ({ packageId, to }) => [
    'POST',
    `/packages/${packageId}/duplicate`,
    { targetPackageId: `com.a.copy${to}`, targetNamespace: `copy${to}` },
  ]),
  revert: move({ packageId }, async ({ packageId }, world) => [
    'POST',
    `/packages/${packageId}/commits/${await commitOf(world, packageId, 0)}/revert`,
    {},
  ]),
  rollback: move({ packageId }, async ({ packageId }, world) => [
    'POST',
    `/packages/${packageId}/rollback`,
    { commitId: await commitOf(world, packageId, -1) },
  ]),
  delete: move({ packageId }, ({ packageId }) => ['DELETE', `/packages/${packageId}`]),
  install: move({ installedId, major: fc.nat(3), field }, ({ installedId, major, field }) => [
    'POST',
    `${INSTALL}?force=true`,
    {
      manifest: {
        id: installedId,
        version: `${major}.0.0`,
        objects: [plain('a_installed')],
        objectExtensions: [
          { name: 'a_brought', extend: 'loose', fields: { brought: field.definition } },
        ],
      },
    },
  ]),
  uninstall: move({ installedId }, ({ installedId }) => ['DELETE', `${INSTALL}/${installedId}`]),

  member: move(
    { side: fc.constantFrom('a', 'b'), verb: fc.nat(3), at: fc.nat(999) },
    ({ side, verb, at }, world) => {
      const { id: organizationId, member } = world[side];
      return [
        [
          'POST',
          '/auth/admin/create-user',
          { email: `new${at}@a.example`, password: PASSWORD, organizationId },
        ],
        [
          'POST',
          '/auth/organization/invite-member',
          { email: world.b.member.email, role: 'admin', organizationId },
        ],
        [
          'POST',
          '/auth/organization/update-member-role',
          { memberId: member.id, role: 'admin', organizationId },
        ],
        [
          'POST',
          '/auth/organization/remove-member',
          { memberIdOrEmail: world.b.member.email, organizationId },
        ],
      ][verb];
    },
  ),
  grant: move(
    { user: fc.constantFrom('a', 'a', 'b'), home: fc.constantFrom('a', 'a', 'b') },
    ({ user, home }, world) => [
      'POST',
      '/data/sys_user_permission_set',
      { user_id: world[user].member.id, organization_id: world[home].id, permission_set: 'author' },
    ],
  ),
};
