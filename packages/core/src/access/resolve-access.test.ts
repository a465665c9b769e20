import { expect, it } from 'vitest';
import { resolveAccess } from './resolve-access.js';

const sets = [
  { name: 'base', isDefault: true },
  { name: 'power', systemPermissions: ['manage_users', 'manage_metadata'] },
];
const catalog = {
  permissionSets: new Map(sets.map((set) => [set.name, set])),
  defaultSets: [sets[0]],
  positions: new Map([['chief', { name: 'chief', permissionSets: ['power'] }]]),
  capabilities: new Set(['manage_users', 'manage_metadata', 'manage_org_users']),
};
const grant = (type, name, validFrom = null, validUntil = null) => ({
  type,
  name,
  validFrom,
  validUntil,
});
const user = (activeOrganizationId, grants = []) => ({
  userId: 'u',
  isOperator: false,
  activeOrganizationId,
  memberships: [
    { organizationId: 'a', role: 'owner', grants: [] },
    { organizationId: 'b', role: 'member', grants },
  ],
});
const resolve = (principal, posture, now = 0) =>
  resolveAccess(principal, catalog, { posture, defaultOrganizationId: 'a' }, now);

it.each([
  ['single', ['a']],
  ['isolated', ['b']],
  ['group', ['a', 'b']],
])('under %s reaches %j', (posture, reached) => {
  expect(resolve(user('b'), posture).scope.map(({ organizationId }) => organizationId)).toEqual(
    reached,
  );
});

it('counts a grant in its own organization only, and gives no rung for a capability', () => {
  const [a, b] = resolve(
    user('b', [grant('position', 'chief'), grant('permission', 'deleted')]),
    'group',
  ).scope;
  expect([a.rung, [...a.capabilities], a.positions]).toEqual([
    'TENANT_ADMIN',
    ['manage_org_users'],
    [],
  ]);
  expect([b.rung, b.permissionSets, b.positions]).toEqual(['MEMBER', sets, ['chief']]);
});

it('does not believe an active organization without a membership', () => {
  expect(resolve(user('c'), 'isolated')).toMatchObject({ active: undefined, scope: [] });
});

it.each([
  [9, false, 10],
  [10, true, 20],
  [20, false, Infinity],
])('at %d a grant for 10 to 20 holds: %s, until %d', (now, held, until) => {
  const { active, validUntil } = resolve(
    user('b', [grant('permission', 'power', 10, 20)]),
    'isolated',
    now,
  );
  expect([active.capabilities.has('manage_users'), validUntil]).toEqual([held, until]);
});
