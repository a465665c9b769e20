import { expect, it } from 'vitest';
import { boot, PASSWORD } from '../support/app.js';
import { twoTenants } from '../support/tenants.js';

const INVITE = '/auth/organization/invite-member';
const LIST = '/auth/organization/list-invitations';
const WITHDRAW = '/auth/organization/withdraw-invitation';

it("lists and withdraws an organization's own invitations, and never shows a secret again", async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const { a, b } = await twoTenants(app);
  const email = 'ann@example.com';
  const { id, isMailed, ...invitation } = await a.admin.ok('POST', INVITE, { email });

  expect(await a.admin.get(LIST)).toEqual([invitation]);
  expect(await b.admin.get(LIST)).toEqual([]);
  expect(await b.admin.verdict('GET', `${LIST}?organizationId=${a.id}`)).toBe(
    '403 PERMISSION_DENIED',
  );
  expect(await b.admin.verdict('POST', WITHDRAW, { email })).toBe('404 RESOURCE_NOT_FOUND');

  await a.admin.ok('POST', WITHDRAW, { email });
  expect(await a.admin.get(LIST)).toEqual([]);
  const account = { email, password: PASSWORD, name: 'Ann', invitationId: id };
  expect(await app.anonymous.verdict('POST', '/auth/sign-up/email', account)).toBe(
    '403 PERMISSION_DENIED',
  );

  await app.operator.ok('POST', INVITE, { email, role: 'owner', organizationId: a.id });
  expect(await a.admin.verdict('POST', WITHDRAW, { email })).toBe('403 PERMISSION_DENIED');
});
