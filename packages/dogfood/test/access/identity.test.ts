import { expect, it, onTestFinished, vi } from 'vitest';
import { boot, OPERATOR, PASSWORD, start } from '../support/app.js';
import { join, twoTenants } from '../support/tenants.js';

const ME = '/auth/me/permissions';
const ISOLATED = { env: { OS_TENANCY_POSTURE: 'isolated' } };
const CATALOG = {
  id: 'com.test.catalog',
  objects: [{ name: 'doc', sharingModel: 'public_read', fields: {} }],
  permissions: [
    { name: 'reader', objects: { doc: { allowRead: true } } },
    { name: 'author', systemPermissions: ['manage_metadata'] },
    { name: 'staffing', systemPermissions: ['manage_org_users'] },
  ],
  positions: [
    { name: 'clerk', permissionSets: ['reader'] },
    { name: 'architect', permissionSets: ['author'] },
  ],
};

async function withTenants(options = ISOLATED) {
  const app = await boot(options);
  await app.operator.createPackage(CATALOG);
  return { app, ...(await twoTenants(app, ['reader'])) };
}

it('signs in, changes a password and signs out, and stores no secret as it is', async () => {
  const app = await boot();
  const member = await app.member();
  const other = await app.signIn(member.email);
  const { key } = await member.ok('POST', '/keys', { name: 'ci' });
  expect(
    await app.anonymous.verdict('POST', '/auth/sign-in/email', {
      email: member.email,
      password: 'wrong-password',
    }),
  ).toBe('401');
  expect(await member.get('/auth/get-session')).toMatchObject({
    user: { email: member.email },
    session: { activeOrganizationId: member.organizationId },
  });
  expect(await app.anonymous.get('/auth/get-session')).toBeNull();
  for (const secret of [member.token, key, PASSWORD]) {
    expect(JSON.stringify(app.stored())).not.toContain(secret);
  }

  await other.get(ME);
  await member.ok('POST', '/auth/change-password', {
    currentPassword: PASSWORD,
    newPassword: 'another-password',
    revokeOtherSessions: true,
  });
  expect(await other.verdict('GET', ME)).toBe('401 UNAUTHENTICATED');
  const again = await app.signIn(member.email, 'another-password');
  await again.get(ME);
  await again.ok('POST', '/auth/sign-out');
  expect(await again.verdict('GET', ME)).toBe('401 UNAUTHENTICATED');
});

it('takes the cookie for reads, and for writes only from its own origin', async () => {
  const app = await boot({ env: { OS_CORS_ORIGINS: 'https://friend.example' } });
  const { headers } = await app.anonymous.send('POST', '/auth/sign-in/email', OPERATOR);
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  const cookie = headers.get('set-cookie').split(';')[0];
  const write = (more) => app.anonymous.verdict('PUT', '/meta/report/x', {}, { cookie, ...more });
  expect(await app.anonymous.verdict('GET', ME, undefined, { cookie })).toBe('200');
  expect([
    await write({}),
    await write({ origin: 'https://foe.example' }),
    await write({ origin: 'null' }),
  ]).toEqual(Array(3).fill('403 PERMISSION_DENIED'));
  expect([
    await write({ origin: app.url }),
    await write({ origin: 'https://friend.example' }),
  ]).toEqual(['200', '200']);
});

it('limits failed sign-ins for one account without locking out another', async () => {
  const app = await boot({ env: { OS_RATE_LIMIT: 'on' } });
  const guess = () =>
    app.anonymous.send('POST', '/auth/sign-in/email', {
      email: 'nobody@example.com',
      password: 'a-bad-guess',
    });
  const answers = await Promise.all(Array.from({ length: 12 }, guess));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect(Number((await guess()).headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await app.anonymous.verdict('POST', '/auth/sign-in/email', OPERATOR)).toBe('200');
});

it('lets a tenant try only a few addresses that have an account elsewhere', async () => {
  const app = await boot({ env: { ...ISOLATED.env, OS_RATE_LIMIT: 'on' } });
  const { a, b } = await twoTenants(app);
  const create = (admin, email) =>
    admin.verdict('POST', '/auth/admin/create-user', { email, password: PASSWORD });
  expect(await create(a.admin, a.member.email)).toBe('409 RESOURCE_CONFLICT');
  expect(await create(a.admin, 'free@example.com')).toBe('200');
  const tries = await Promise.all(
    Array.from({ length: 11 }, () => create(a.admin, b.member.email)),
  );
  expect(tries.sort()).toEqual([...Array(10).fill('409 RESOURCE_CONFLICT'), '429 RATE_LIMITED']);
  // Past the limit, a free address answers as a taken one does.
  expect(await create(a.admin, 'other@example.com')).toBe('429 RATE_LIMITED');
  expect(await create(b.admin, 'other@example.com')).toBe('200');
});

it('signs up by invitation only, unless sign-up is open, and never as the operator', async () => {
  const app = await boot();
  const account = { email: 'new@example.com', password: PASSWORD, name: 'New', isOperator: true };
  expect(await app.anonymous.verdict('POST', '/auth/sign-up/email', account)).toBe(
    '403 PERMISSION_DENIED',
  );
  const { id: invitationId } = await app.operator.ok('POST', '/auth/organization/invite-member', {
    email: account.email,
    role: 'admin',
  });
  expect(
    await app.anonymous.verdict('POST', '/auth/sign-up/email', {
      ...account,
      invitationId,
      email: 'other@example.com',
    }),
  ).toBe('403 PERMISSION_DENIED');
  const invited = app.as(
    (await app.anonymous.ok('POST', '/auth/sign-up/email', { ...account, invitationId })).token,
  );
  expect(await invited.get(ME)).toMatchObject({ tenantId: null, posture: 'MEMBER' });
  await invited.ok('POST', '/auth/organization/accept-invitation', { invitationId });
  expect(await invited.get(ME)).toMatchObject({
    posture: 'TENANT_ADMIN',
    systemPermissions: ['manage_org_users'],
  });
  expect(
    await invited.verdict('POST', '/auth/organization/accept-invitation', { invitationId }),
  ).toBe('403 PERMISSION_DENIED');

  await app.restart({ env: { OS_SIGNUP: 'open' } });
  const walkIn = app.as(
    (
      await app.anonymous.ok('POST', '/auth/sign-up/email', {
        ...account,
        email: 'open@example.com',
      })
    ).token,
  );
  expect(await walkIn.get(ME)).toMatchObject({
    tenantId: expect.any(String),
    posture: 'MEMBER',
    systemPermissions: [],
  });
});

it('has one organization under single, and will not start as single on several', async () => {
  const app = await boot();
  expect(
    await app.operator.verdict('POST', '/auth/organization/create', { name: 'A', slug: 'a' }),
  ).toBe('403 PERMISSION_DENIED');
  await app.restart(ISOLATED);
  await app.operator.ok('POST', '/auth/organization/create', { name: 'A', slug: 'a' });
  expect((await app.operator.get('/auth/organization/list')).map(({ slug }) => slug)).toEqual([
    'default',
    'a',
  ]);
  await expect(app.restart()).rejects.toThrow('OS_TENANCY_POSTURE');
});

it.each(['group', 'isolated'])(
  'under %s, ends access at the next request after a removal or a revocation',
  async (posture) => {
    const { app, a } = await withTenants({ env: { OS_TENANCY_POSTURE: posture } });
    await a.admin.create('doc', {});
    const created = await a.member.ok('POST', '/keys', { name: 'ci' });
    const byKey = () =>
      app.anonymous.verdict('GET', '/data/doc', undefined, { 'x-api-key': created.key });
    expect([await byKey(), (await a.member.query('doc')).length]).toEqual(['200', 1]);

    const [grant] = await a.admin.query('sys_user_permission_set');
    await a.admin.ok('DELETE', `/data/sys_user_permission_set/${grant.id}`);
    expect([await byKey(), await a.member.verdict('GET', '/data/doc')]).toEqual(
      Array(2).fill('403 PERMISSION_DENIED'),
    );
    await a.admin.create('sys_user_position', { user_id: a.member.id, position: 'clerk' });
    expect(await byKey()).toBe('200');

    await a.admin.ok('POST', '/auth/organization/remove-member', {
      memberIdOrEmail: a.member.email,
    });
    expect([await byKey(), await a.member.query('doc')]).toEqual(['401 UNAUTHENTICATED', []]);
    await join(app, a.member, a.id);
    expect([await byKey(), (await a.member.get(ME)).positions]).toEqual([
      '401 UNAUTHENTICATED',
      [],
    ]);
  },
);

it('starts and ends a grant, and ends a key, by the clock', async () => {
  const { app, a } = await withTenants();
  const user = await app.member({ organizationId: a.id });
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000);
  const [before, during, after] = [0.5, 1.5, 2.5].map(inHours);
  await a.admin.create('sys_user_permission_set', {
    user_id: user.id,
    permission_set: 'reader',
    valid_from: inHours(1),
    valid_until: inHours(2),
  });
  const lasting = app.as((await user.ok('POST', '/keys', { name: 'lasting' })).key);
  const brief = app.as(
    (await user.ok('POST', '/keys', { name: 'brief', expires_at: inHours(1.2) })).key,
  );

  onTestFinished(() => vi.useRealTimers());
  const statuses = [];
  for (const now of [before, during, after]) {
    vi.setSystemTime(now);
    // The poll vouches for the cache again, so that the cached tokens are the ones put to the test.
    app.runtime.identity.authenticator.observe(
      (await app.runtime.environment.database.reader.revisions()).identityRevision,
      +now,
    );
    statuses.push(
      await Promise.all(
        [user, lasting, brief].map(async (each) => (await each.send('GET', '/data/doc')).status),
      ),
    );
  }
  expect(statuses).toEqual([
    [403, 403, 403],
    [200, 200, 401],
    [403, 403, 401],
  ]);
});

it('binds a key to its organization, and lets it neither switch nor make keys', async () => {
  const { app, a, b } = await withTenants({ env: { OS_TENANCY_POSTURE: 'group' } });
  const { id, key, prefix } = await a.admin.ok('POST', '/keys', { name: 'ci' });
  expect((await a.admin.get('/keys')).keys).toEqual([
    {
      id,
      user_id: a.admin.id,
      prefix,
      name: 'ci',
      scopes: null,
      objects: null,
      expires_at: null,
      created_at: expect.any(String),
    },
  ]);
  await join(app, a.admin, b.id, 'admin');
  await b.admin.create('doc', {});
  expect([(await a.admin.query('doc')).length, await app.as(key).query('doc')]).toEqual([1, []]);
  expect(
    await app.as(key).verdict('POST', '/auth/organization/set-active', { organizationId: b.id }),
  ).toBe('403 PERMISSION_DENIED');
  expect(await app.as(key).verdict('POST', '/keys', { name: 'child' })).toBe(
    '403 PERMISSION_DENIED',
  );
  expect(await b.admin.verdict('DELETE', `/keys/${id}`)).toBe('404 RESOURCE_NOT_FOUND');
  await a.admin.ok('POST', '/auth/organization/set-active', { organizationSlug: 'a' });
  await a.admin.ok('DELETE', `/keys/${id}`);
  expect(await app.as(key).verdict('GET', ME)).toBe('401 UNAUTHENTICATED');
});

it.each(['group', 'isolated'])(
  "under %s, keeps a tenant's admin from rising or reaching over",
  async (posture) => {
    const { app, a, b } = await withTenants({ env: { OS_TENANCY_POSTURE: posture } });
    const refused = async (who, method, path, body) =>
      expect([path, await who.verdict(method, path, body)]).toEqual([
        path,
        '403 PERMISSION_DENIED',
      ]);
    const account = { email: 'squatted@example.com', password: PASSWORD, name: 'Squatter' };
    const own = await a.admin.create('sys_user_permission_set', {
      user_id: a.admin.id,
      permission_set: 'reader',
    });
    const { members } = await a.admin.get('/auth/organization/list-members');

    await refused(a.admin, 'POST', '/data/sys_user_permission_set', {
      user_id: a.admin.id,
      permission_set: 'author',
    });
    await refused(a.admin, 'PATCH', `/data/sys_user_permission_set/${own.id}`, {
      permission_set: 'author',
    });
    await refused(a.admin, 'POST', '/data/sys_user_position', {
      user_id: a.admin.id,
      position: 'architect',
    });
    await refused(a.admin, 'POST', '/batch', {
      operations: [
        {
          object: 'sys_user_position',
          action: 'create',
          data: { user_id: a.admin.id, position: 'architect' },
        },
      ],
    });
    await refused(a.admin, 'POST', '/data/sys_user_permission_set', {
      user_id: b.member.id,
      permission_set: 'reader',
      organization_id: b.id,
    });
    await refused(a.admin, 'POST', '/auth/admin/create-user', { ...account, organizationId: b.id });
    await refused(a.admin, 'POST', '/auth/admin/create-user', { ...account, role: 'owner' });
    await refused(a.admin, 'POST', '/auth/organization/invite-member', {
      email: a.admin.email,
      organizationId: b.id,
    });
    await refused(a.admin, 'POST', '/auth/organization/update-member-role', {
      memberId: members[1].id,
      role: 'owner',
    });
    await refused(a.admin, 'POST', '/auth/organization/remove-member', {
      memberIdOrEmail: OPERATOR.email,
    });
    await refused(a.admin, 'POST', '/auth/organization/set-active', { organizationId: b.id });
    await refused(a.admin, 'GET', `/auth/organization/list-members?organizationId=${b.id}`);
    await refused(
      await app.member({ organizationId: a.id, sets: ['staffing'] }),
      'POST',
      '/auth/admin/create-user',
      { ...account, role: 'admin' },
    );
    for (const data of [
      { user_id: b.member.id, permission_set: 'reader' },
      { user_id: a.member.id, permission_set: 'nothing' },
    ]) {
      expect(await a.admin.verdict('POST', '/data/sys_user_permission_set', data)).toBe(
        '400 VALIDATION_FAILED',
      );
    }

    await a.admin.ok('POST', '/auth/admin/create-user', account);
    const squatter = await app.signIn(account.email);
    await b.admin.ok('POST', '/auth/organization/invite-member', { email: account.email });
    const [{ id: storedId }] = app.sql('select id from sys_invitation');
    await refused(squatter, 'POST', '/auth/organization/accept-invitation', {
      invitationId: storedId,
    });
    await refused(squatter, 'POST', '/auth/organization/set-active', { organizationId: b.id });
    expect(await squatter.verdict('GET', '/auth/organization/list-user-invitations')).toBe(
      '404 ENDPOINT_NOT_FOUND',
    );
  },
);

it('changes roles at once, and keeps an owner', async () => {
  const { app, a } = await withTenants();
  const { members, total } = await a.admin.get('/auth/organization/list-members');
  expect([total, members.map(({ role }) => role)]).toEqual([3, ['owner', 'admin', 'member']]);
  await a.member.get(ME);
  await a.admin.ok('POST', '/auth/organization/update-member-role', {
    memberId: members[2].id,
    role: 'admin',
  });
  expect((await a.member.get(ME)).posture).toBe('TENANT_ADMIN');
  expect(
    await app.operator.verdict('POST', '/auth/organization/update-member-role', {
      organizationId: a.id,
      memberId: members[0].id,
      role: 'member',
    }),
  ).toBe('400 INVALID_REQUEST');
});

it('serves no system table but the grants, and the users of its own organizations', async () => {
  const { a } = await withTenants();
  expect((await a.member.query('sys_user')).map(Object.keys)).toEqual(
    Array(3).fill(['id', 'name', 'email']),
  );
  expect(await a.admin.verdict('PATCH', `/data/sys_user/${a.member.id}`, { name: 'x' })).toBe(
    '403 PERMISSION_DENIED',
  );
  expect(await a.member.verdict('GET', '/data/sys_user_permission_set')).toBe(
    '403 PERMISSION_DENIED',
  );
  for (const table of ['sys_session', 'sys_account', 'sys_member', 'sys_metadata']) {
    expect(await a.admin.verdict('GET', `/data/${table}`)).toBe('404 OBJECT_NOT_FOUND');
  }
});

it('carries a publish and a sign-out to a second runtime on the same database', async () => {
  const app = await boot();
  const second = await start({ folder: app.folder });
  onTestFinished(second.stop);
  const there = second.as(app.operator.token);
  await there.get(ME);
  await app.operator.save('object', { name: 'shared', fields: { old: { type: 'text' } } });
  await app.operator.save('object', {
    name: 'shared',
    fields: { fresh: { type: 'text', renamedFrom: 'old' } },
  });
  // A write never waits for the poll.
  expect((await there.create('shared', { fresh: 'x' })).fresh).toBe('x');
  await app.operator.ok('POST', '/auth/sign-out');
  await vi.waitFor(async () => expect(await there.verdict('GET', ME)).toBe('401 UNAUTHENTICATED'), {
    timeout: 10_000,
  });
});
