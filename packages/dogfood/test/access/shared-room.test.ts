import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
await app.operator.createPackage({
  id: 'com.test.docs',
  objects: [{ name: 'doc', fields: { title: { type: 'text' } } }],
  permissions: [{ name: 'author', systemPermissions: ['manage_metadata'] }],
});
const { a, b } = await twoTenants(app, ['author']);
const extend = (who, name, fields) =>
  who.verdict('PUT', `/meta/object_extension/${name}`, { extend: 'doc', fields });

it("bounds the size of one tenant's part of the schema that everyone reads", async () => {
  const large = { type: 'text', description: 'x'.repeat(300_000) };
  expect(await extend(a.member, 'first', { first: large })).toBe('200');
  expect(await extend(a.member, 'second', { second: large })).toBe('403 PERMISSION_DENIED');
  expect(await a.member.verdict('PUT', '/meta/object/own', { fields: { large } })).toBe(
    '403 PERMISSION_DENIED',
  );
  expect(await extend(b.member, 'third', { third: large })).toBe('200');
});

it('leaves the operator room for fields', async () => {
  const flags = (prefix) =>
    Object.fromEntries(
      Array.from({ length: 100 }, (_, at) => [`${prefix}${at}`, { type: 'boolean' }]),
    );
  expect(await extend(a.member, 'many', flags('a'))).toBe('403 PERMISSION_DENIED');
  expect(await extend(app.operator, 'more', flags('b'))).toBe('200');
});
