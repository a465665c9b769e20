import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { ALL, DEAL } from '../support/sharing.js';
import { join, twoTenants } from '../support/tenants.js';

const [SETS, POSITIONS] = ['sys_user_permission_set', 'sys_user_position'];
const SCOPE = {
  businessUnit: 'field',
  includeSubtree: true,
  manageAssignments: true,
  assignablePermissionSets: ['ops_seller', 'ops_author', 'ops_deputy'],
};
const DELEGATE = {
  name: 'ops_delegate',
  objects: Object.fromEntries(
    [POSITIONS, 'sys_position', 'sys_permission_set', 'sys_business_unit_member'].map((name) => [
      name,
      ALL,
    ]),
  ),
  adminScope: SCOPE,
};

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'group' } });
await app.operator.createPackage({
  id: 'com.test.ops',
  namespace: 'ops',
  objects: [{ ...DEAL, name: 'ops_deal' }],
  permissions: [
    DELEGATE,
    { name: 'ops_seller', objects: { ops_deal: ALL } },
    { name: 'ops_boss', objects: { ops_deal: { modifyAllRecords: true } } },
    { name: 'ops_author', systemPermissions: ['manage_metadata'] },
    { name: 'ops_deputy', adminScope: { ...SCOPE, assignablePermissionSets: ['ops_boss'] } },
  ],
  positions: [
    { name: 'ops_rep', delegatable: true, permissionSets: ['ops_seller'] },
    { name: 'ops_lead', delegatable: true, permissionSets: ['ops_seller', 'ops_boss'] },
    { name: 'ops_chair', delegatable: true },
    { name: 'ops_closer', permissionSets: ['ops_seller'] },
  ],
});
const { a, b } = await twoTenants(app, ['ops_delegate']);
const delegate = a.member;
const [near, below, outside] = [
  await app.member({ organizationId: a.id }),
  await app.member({ organizationId: a.id }),
  await app.member({ organizationId: a.id }),
];
const unit = (api, external_id, parent?) =>
  api.create('sys_business_unit', {
    name: external_id,
    external_id,
    parent_business_unit_id: parent?.id,
  });
const place = (api, { id }, user) =>
  api.create('sys_business_unit_member', { business_unit_id: id, user_id: user.id });
const field = await unit(a.admin, 'field');
await place(a.admin, field, delegate);
await place(a.admin, field, near);
const placed = await place(a.admin, await unit(a.admin, 'west', field), below);
// Being in a unit of that name next door counts for nothing here.
await join(app, outside, b.id);
await place(b.admin, await unit(b.admin, 'field'), outside);

const set = (user, permission_set) => ({ user_id: user.id, permission_set });
const position = (user, name) => ({ user_id: user.id, position: name });

it('lets a delegate grant the listed sets within the unit, and nothing that raises their own access', async () => {
  const mine = await delegate.create(SETS, set(near, 'ops_seller'));
  await delegate.create(POSITIONS, position(below, 'ops_rep'));
  for (const user of [near, below]) await user.create('ops_deal', { name: 'Granted' });

  for (const [object, body, why] of [
    [SETS, set(delegate, 'ops_seller'), 'to yourself'],
    [SETS, set(outside, 'ops_seller'), 'in no business unit'],
    ...['ops_boss', 'ops_author', 'ops_deputy', 'ops_delegate', 'unknown'].map((name) => [
      SETS,
      set(near, name),
      'You can grant "ops_seller".',
    ]),
    ...['ops_lead', 'ops_chair', 'ops_closer'].map((name) => [
      POSITIONS,
      position(near, name),
      'You can grant "ops_rep".',
    ]),
    [SETS, { ...set(outside, 'ops_seller'), organization_id: b.id }, ''],
    ['sys_business_unit_member', { business_unit_id: field.id, user_id: outside.id }, 'create'],
  ]) {
    const { status, body: answer } = await delegate.send('POST', `/data/${object}`, body);
    expect([body, status, answer.error?.message]).toEqual([
      body,
      403,
      expect.stringContaining(why),
    ]);
  }
  for (const change of [
    { user_id: delegate.id },
    { user_id: outside.id },
    { permission_set: 'ops_boss' },
  ]) {
    expect(await delegate.verdict('PATCH', `/data/${SETS}/${mine.id}`, change)).toMatch(/^403/);
  }

  const others = await a.admin.createMany(SETS, [
    set(near, 'ops_boss'),
    set(outside, 'ops_seller'),
    set(delegate, 'ops_seller'),
  ]);
  expect(await delegate.values(SETS, 'id')).toEqual([mine.id]);
  for (const { id } of others) {
    expect(await delegate.verdict('DELETE', `/data/${SETS}/${id}`)).toMatch(/^404/);
    const taken = set(below, 'ops_seller');
    expect(await delegate.verdict('PATCH', `/data/${SETS}/${id}`, taken)).toMatch(/^404/);
  }
  expect((await delegate.get('/meta/position')).items.map(({ name }) => name)).toEqual(['ops_rep']);

  await delegate.update(SETS, mine.id, { valid_until: '2999-01-01T00:00:00Z' });
  await delegate.ok('DELETE', `/data/${SETS}/${mine.id}`);
  await a.admin.ok('DELETE', `/data/sys_business_unit_member/${placed.id}`);
  expect(await delegate.query(POSITIONS)).toEqual([]);
  expect(await near.verdict('GET', `/data/${SETS}`)).toBe('403 PERMISSION_DENIED');
});

it('says in a plan who comes to grant what, and follows the sets into a copy of the package', async () => {
  const path = '/meta/permission/ops_delegate';
  const plan = await app.operator.plan('PUT', path, {
    ...DELEGATE,
    adminScope: {
      ...SCOPE,
      includeSubtree: false,
      assignablePermissionSets: ['ops_seller', 'ops_boss', 'ops_deputy'],
    },
  });
  const moves = plan.access.map(
    ({ kind, change, operation, name, businessUnit, includeSubtree, users }) =>
      [users, change, kind, operation, name, businessUnit, includeSubtree].join(' '),
  );
  expect(moves.sort()).toEqual([
    '2 gain grant permission ops_boss field false',
    '2 gain grant position ops_lead field false',
    '2 lose grant permission ops_seller field true',
    '2 lose grant position ops_rep field true',
  ]);
  expect(plan.warnings).toMatchObject([{ path: 'adminScope.assignablePermissionSets.2' }]);
  const inert = await app.operator.plan('PUT', path, { ...DELEGATE, adminScope: undefined });
  expect(inert.warnings.map(({ code }) => code)).toEqual(Array(4).fill('no_effect'));
  const { problems } = await app.operator.plan('DELETE', '/meta/permission/ops_author');
  expect(problems).toMatchObject([{ name: 'ops_delegate', code: 'unknown_reference' }]);

  await app.operator.ok('POST', '/packages/com.test.ops/duplicate', {
    targetPackageId: 'com.test.copy',
    targetNamespace: 'copy',
  });
  expect((await app.operator.item('permission', 'copy_delegate')).adminScope).toEqual({
    ...SCOPE,
    assignablePermissionSets: ['copy_seller', 'copy_author', 'copy_deputy'],
  });
});
