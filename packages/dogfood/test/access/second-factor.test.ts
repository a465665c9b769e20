import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { createClient } from '@objectsmith/client';
import { resetPassword } from '@objectsmith/runtime';
import { pino } from 'pino';
import { expect, it, vi } from 'vitest';
import { boot, bootShared, OPERATOR, PASSWORD, settingsFor } from '../support/app.js';
import { exportFrom, importInto } from '../support/archives.js';
import { setClock } from '../support/clock.js';
import { eventually } from '../support/flows.js';
import { listen } from '../support/history.js';
import { challengeOf, enrol, phoneOf, requireFactor } from '../support/second-factor.js';
import { join, organization } from '../support/tenants.js';
import { tracesOf } from '../support/traces.js';

const ME = '/auth/me/permissions';
const SIGN_IN = '/auth/sign-in/email';
const FACTOR = '/auth/two-factor';
const TOTP = `${FACTOR}/verify-totp`;
const BACKUP = `${FACTOR}/verify-backup-code`;
const RULE = '/auth/organization/two-factor';
const HELD = '403 SECOND_FACTOR_REQUIRED';
const password = PASSWORD;

const logged = [];
const logger = pino({}, { write: (line) => logged.push(line) });
const env = { OS_TENANCY_POSTURE: 'group' };
const app = await bootShared({ env, logger });
const other = await bootShared({ env, logger, folder: app.folder });
await app.operator.createPackage({
  id: 'com.test.notes',
  objects: [{ name: 'note', sharingModel: 'public_read', fields: { name: { type: 'text' } } }],
  permissions: [
    { name: 'all', isDefault: true, objects: { note: { allowRead: true, allowCreate: true } } },
    { name: 'author', systemPermissions: ['manage_metadata'] },
  ],
});

/** The status of an answer, with its code where better-auth's clients look for it. */
async function outcome(api, path, body, headers?) {
  const answer = await api.send('POST', path, body, headers);
  return [answer.status, answer.body.code].join(' ').trim();
}
const signIn = async (user, path, code, node = app) =>
  outcome(node.anonymous, path, { code, challenge: await challengeOf(app, user) });
const cookiesOf = ({ headers }) =>
  headers.getSetCookie().flatMap((cookie) => /^[^=]+=[^;]+/.exec(cookie) ?? []);
const eventsOf = async (api, path = `${FACTOR}/status`) =>
  (await api.get(path)).events.map(({ kind }) => kind).sort();
const onOther = (api, path, verdict) =>
  eventually(async () => expect(await other.as(api.token).verdict('GET', path)).toBe(verdict));

it('is turned on by its first code, and the password alone then opens nothing', async () => {
  const user = await app.member();
  const earlier = await app.signIn(user.email);
  const key = app.as((await user.ok('POST', '/keys', { name: 'CI' })).key);
  expect(await outcome(key, `${FACTOR}/enable`, { password })).toBe('403 PERMISSION_DENIED');
  for (const body of [{}, { password: 'not the one' }]) {
    expect(await outcome(user, `${FACTOR}/enable`, body)).toBe('400 INVALID_PASSWORD');
  }
  await Promise.all([1, 2].map(() => user.ok('POST', `${FACTOR}/enable`, { password })));
  const made = await user.ok('POST', `${FACTOR}/enable`, { password }, { 'idempotency-key': 'k' });
  const phone = phoneOf(made.totpURI);
  expect(await outcome(user, TOTP, { code: phone.wrong(1)[0] })).toBe('401 INVALID_CODE');
  expect(await outcome(user, BACKUP, { code: made.backupCodes[0] })).toBe('400 TOTP_NOT_ENABLED');
  expect(await challengeOf(app, user)).toBeUndefined();

  expect(await user.ok('POST', TOTP, { code: phone.code() })).toMatchObject({ token: user.token });
  expect((await user.get('/auth/get-session')).user.twoFactorEnabled).toBe(true);
  expect(await Promise.all([user, key, earlier].map((api) => api.verdict('GET', ME)))).toEqual([
    '200',
    '200',
    '401 UNAUTHENTICATED',
  ]);
  expect(await outcome(user, `${FACTOR}/enable`, { password })).toBe('400 TOTP_ALREADY_ENABLED');

  // With a jar of cookies, as a browser or curl has.
  const account = { email: user.email, password };
  const first = await app.anonymous.send('POST', SIGN_IN, { ...account, rememberMe: false });
  expect(first.body).toEqual({
    twoFactorRedirect: true,
    twoFactorMethods: ['totp'],
    challenge: expect.any(String),
  });
  const cookie = cookiesOf(first).join('; ');
  expect(`${cookie} ${first.headers.get('set-auth-token')}`).toMatch(
    /^(?!.*session_token).* null$/,
  );
  expect(await app.anonymous.verdict('GET', ME, undefined, { cookie })).toMatch(/^401/);
  const second = await other.anonymous.send(
    'POST',
    TOTP,
    { code: phone.code(), trustDevice: true },
    { cookie },
  );
  const jar = { cookie: cookiesOf(second).join('; ') };
  const { session } = await app.anonymous.ok('GET', '/auth/get-session', undefined, jar);
  expect(session).toMatchObject({ method: 'password', secondFactor: 'code' });
  expect(Date.parse(session.expiresAt) - Date.now()).toBeLessThanOrEqual(86_400_000);
  // curl keeps the last session's cookie beside the next challenge.
  const again = cookiesOf(await app.anonymous.send('POST', SIGN_IN, account, jar));
  const both = { cookie: [jar.cookie, ...again].join('; ') };
  const next = await app.anonymous.ok('POST', TOTP, { code: phone.code() }, both);
  expect(next.token).not.toBe(second.body.token);
  expect(await outcome(app.anonymous, TOTP, { code: phone.code() }, { cookie })).toBe(
    '401 INVALID_TWO_FACTOR_COOKIE',
  );

  const client = createClient({ url: app.url });
  for (const attempt of [
    () => client.signIn(user.email, password),
    () => client.api.signIn({ body: account }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({
      code: 'SECOND_FACTOR_REQUIRED',
      details: { challenge: expect.any(String) },
    });
  }
  await client.signIn(user.email, password, () => phone.code());
  await client.signIn(user.email, password, made.backupCodes[0].toUpperCase());
  expect(await client.api.getTwoFactor()).toMatchObject({ isEnabled: true, backupCodesLeft: 9 });

  const { backupCodes } = await user.ok('POST', `${FACTOR}/generate-backup-codes`, { password });
  expect(await signIn(user, BACKUP, made.backupCodes[1])).toBe('401 INVALID_BACKUP_CODE');
  expect(await signIn(user, BACKUP, backupCodes[0])).toBe('200');
  const codes = [...made.backupCodes, ...backupCodes];
  const bare = codes.map((code) => code.replaceAll('-', ''));
  const secrets = [phone.key.base32, phone.key.utf8, ...codes, ...bare];
  expect(tracesOf(app, secrets)).toEqual([]);
  expect(secrets.filter((secret) => logged.join().includes(secret))).toEqual([]);
  expect(await app.operator.verdict('GET', '/data/sys_second_factor')).toMatch(/^404/);

  expect(await outcome(user, `${FACTOR}/disable`, {})).toBe('400 INVALID_PASSWORD');
  await user.ok('POST', `${FACTOR}/disable`, { password });
  await user.ok('POST', `${FACTOR}/disable`, { password });
  expect(await challengeOf(app, user)).toBeUndefined();
  expect(await eventsOf(user)).toEqual([
    ...['backup_code_used', 'backup_code_used', 'backup_codes_replaced', 'disabled', 'enabled'],
  ]);
});

it("works with better-auth's own client", async () => {
  const { resolve } = createRequire(new URL('../../../identity/package.json', import.meta.url));
  const load = (name) => import(pathToFileURL(resolve(`better-auth/${name}`)).href);
  const [{ createAuthClient }, { twoFactorClient }] = [
    await load('client'),
    await load('client/plugins'),
  ];
  const jar = new Map();
  async function customFetchImpl(url, init) {
    const cookie = [...jar.values()].join('; ');
    const headers = { ...Object.fromEntries(init.headers), cookie, origin: app.url };
    const response = await fetch(url, { ...init, headers });
    for (const each of response.headers.getSetCookie()) {
      jar.set(each.split('=')[0], each.split(';')[0]);
    }
    return response;
  }
  const onTwoFactorRedirect = vi.fn();
  const auth = createAuthClient({
    baseURL: `${app.url}/api/v1/auth`,
    plugins: [twoFactorClient({ onTwoFactorRedirect })],
    fetchOptions: { customFetchImpl, throw: true },
  });
  const { email } = await app.member();
  await auth.signIn.email({ email, password });
  const { totpURI, backupCodes } = await auth.twoFactor.enable({ password, issuer: 'Desk' });
  const phone = phoneOf(totpURI);
  await auth.twoFactor.verifyTotp({ code: phone.code() });
  for (const finish of [
    () => auth.twoFactor.verifyTotp({ code: phone.code() }),
    () => auth.twoFactor.verifyBackupCode({ code: backupCodes[0] }),
  ]) {
    await auth.signIn.email({ email, password });
    expect(await auth.getSession()).toBeNull();
    await expect(auth.twoFactor.verifyTotp({ code: phone.wrong(1)[0] })).rejects.toMatchObject({
      error: { code: 'INVALID_CODE' },
    });
    await finish();
    expect((await auth.getSession()).user.twoFactorEnabled).toBe(true);
  }
  expect(onTwoFactorRedirect).toHaveBeenCalledTimes(2);
  const [, older] = await auth.listSessions();
  await auth.revokeSession({ token: older.token });
  expect(await auth.listSessions()).toHaveLength(2);
  await auth.revokeOtherSessions();
  expect(await auth.listSessions()).toMatchObject([{ isCurrent: true }]);
  expect((await auth.twoFactor.generateBackupCodes({ password })).backupCodes).toHaveLength(10);
  await auth.twoFactor.disable({ password });
  expect((await auth.getSession()).user.twoFactorEnabled).toBe(false);
});

it('outlasts a new password, which ends the sign-ins that the old one began', async () => {
  const user = await app.member();
  const phone = await enrol(user);
  const change = { currentPassword: password, newPassword: password, revokeOtherSessions: true };
  for (const renew of [
    async () => {
      const { token } = await user.ok('POST', '/auth/change-password', change);
      expect(await app.as(token).verdict('GET', ME)).toBe('200');
    },
    () => resetPassword(user.email, undefined, settingsFor(app.folder)),
  ]) {
    const challenge = await challengeOf(app, user);
    const newPassword = (await renew()) ?? password;
    expect(await outcome(app.anonymous, BACKUP, { challenge, code: phone.backupCodes[0] })).toBe(
      '401 INVALID_TWO_FACTOR_COOKIE',
    );
    expect(await challengeOf(app, user, newPassword)).toBeDefined();
  }
});

it('asks for a code in a session that was opened without one', async () => {
  const user = await app.member({ role: 'admin' });
  const phone = await enrol(user);
  app.sql(`update sys_session set second_factor = null where user_id = '${user.id}'`);
  const api = other.as(user.token);
  for (const path of [ME, '/auth/list-sessions']) expect(await api.verdict('GET', path)).toBe(HELD);
  expect(await outcome(api, `${FACTOR}/disable`, { password })).toBe(HELD);
  expect(await api.get(`${FACTOR}/status`)).toMatchObject({ needsCode: true, events: [] });
  await api.ok('POST', TOTP, { code: phone.code() });
  expect(await api.verdict('GET', ME)).toBe('200');
});

it('takes each code once, and ten wrong ones in all, on two nodes at once', async () => {
  const user = await app.member();
  const phone = await enrol(user);
  async function atOnce(path, codes) {
    const bodies = [];
    for (const code of codes) bodies.push({ code, challenge: await challengeOf(app, user) });
    const sent = bodies.map((body, at) => outcome([app, other][at % 2].anonymous, path, body));
    return (await Promise.all(sent)).map((each) => each.slice(0, 3)).sort();
  }
  for (const [path, code] of [
    [TOTP, phone.code()],
    [BACKUP, phone.backupCodes[0]],
  ]) {
    expect(await atOnce(path, [code, code, ` ${code}`])).toEqual(['200', '401', '401']);
    expect(await signIn(user, path, code, other)).toMatch(/^401/);
  }

  expect(await atOnce(TOTP, phone.wrong(12))).toEqual([...Array(10).fill('401'), '429', '429']);
  const LOCKED = '429 ACCOUNT_TEMPORARILY_LOCKED';
  expect(await signIn(user, BACKUP, 'a guess')).toBe('401 INVALID_BACKUP_CODE');
  expect(await outcome(user, TOTP, { code: phone.code() })).toBe(LOCKED);
  expect(await eventsOf(user)).toEqual(['backup_code_used', 'enabled', 'locked']);

  const challenge = await challengeOf(app, user);
  setClock(Date.now() + 15 * 60_000);
  expect(await outcome(app.anonymous, TOTP, { challenge, code: phone.code() })).toBe(
    '401 INVALID_TWO_FACTOR_COOKIE',
  );
  expect(await signIn(user, TOTP, phone.code())).toBe('200');
  expect(await signIn(user, BACKUP, phone.backupCodes[0])).toBe('401 INVALID_BACKUP_CODE');

  // Whoever knows only the password cannot keep the account's holder out.
  const change = { currentPassword: password, newPassword: password };
  for (const lift of [
    () => signIn(user, BACKUP, phone.backupCodes[1]),
    () => outcome(user, '/auth/change-password', change),
  ]) {
    const now = new Date().toISOString();
    app.sql(
      `update sys_second_factor set guesses = 20, guessed_at = '${now}' where user_id = '${user.id}'`,
    );
    expect(await signIn(user, TOTP, phone.code())).toBe(LOCKED);
    expect([await lift(), await signIn(user, TOTP, phone.code())]).toEqual(['200', '200']);
  }
});

it('lets a device that has passed before in during a lock, with five tries of its own', async () => {
  const [user, thief] = [await app.member(), await app.member()];
  const [phone, theirs] = [await enrol(user), await enrol(thief)];
  const give = async (code, cookie = '', who = user, node = app) =>
    node.anonymous.send('POST', TOTP, { code, challenge: await challengeOf(app, who) }, { cookie });
  const deviceOf = (answer) => cookiesOf(answer).find((each) => each.includes('.device_'));
  const known = deviceOf(await give(phone.code()));
  const foreign = deviceOf(await give(theirs.code(), '', thief));
  const now = new Date().toISOString();
  app.sql(
    `update sys_second_factor set guesses = 20, guessed_at = '${now}' where user_id = '${user.id}'`,
  );

  const [name, value] = known.split('=');
  const code = phone.code();
  for (const cookie of ['', foreign, `${name}=${foreign.split('=')[1]}`, `${name}=9${value}`]) {
    expect((await give(code, cookie)).status).toBe(429);
  }
  const passed = await give(code, `${foreign}; ${known}`, user, other);
  expect(await app.as(passed.body.token).get(`${FACTOR}/status`)).toMatchObject({ isLocked: true });
  expect((await give(code, known)).status).toBe(401);

  const guesses = phone.wrong(7).map((each, at) => give(each, known, user, [app, other][at % 2]));
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(5).fill(401), 429, 429]);
  expect((await give(phone.code(), deviceOf(passed))).status).toBe(200);
});

it('holds the members of an organization that requires it, with their keys and streams', async () => {
  const [strict, lax] = [await organization(app, 'strict'), await organization(app, 'lax')];
  const admin = await app.member({ organizationId: strict, role: 'admin' });
  const member = await app.member({ organizationId: strict, role: 'owner' });
  const there = { 'x-organization-id': strict };
  const operatorKey = app.as((await app.operator.ok('POST', '/keys', { name: 'CI' }, there)).key);
  await admin.create('note', { name: 'guarded' });
  const key = app.as((await member.ok('POST', '/keys', { name: 'CI' })).key);
  const stream = await listen(other.url, member, { object: 'note' });
  expect(await outcome(admin, RULE, { isRequired: true })).toBe('403 PERMISSION_DENIED');
  await enrol(admin);
  const adminKey = app.as((await admin.ok('POST', '/keys', { name: 'CI' })).key);
  await requireFactor(admin);
  await requireFactor(admin);
  expect(await outcome(adminKey, RULE, { isRequired: false })).toBe('403 PERMISSION_DENIED');
  expect(await admin.get(RULE)).toMatchObject({
    isRequired: true,
    // The operator, who made the organization, is its first member.
    without: { members: 2, keys: 1 },
    events: [{ kind: 'required', actor: admin.email }],
  });
  const whoHas = async (api) =>
    (await api.get('/auth/organization/list-members')).members.map((each) => each.twoFactorEnabled);
  expect(await whoHas(admin)).toEqual([false, true, false]);

  // A tenant cannot stop the operator.
  expect(await operatorKey.verdict('GET', '/packages')).toBe('200');
  await app.operator.ok('POST', '/keys', { name: 'More' }, there);

  await stream.ended;
  expect(stream.events).toMatchObject([{ event: 'error', code: 'SECOND_FACTOR_REQUIRED' }]);
  for (const api of [member, key, await app.signIn(member.email)]) {
    await onOther(api, '/data/note', HELD);
  }
  expect(await member.verdict('POST', '/keys', { name: 'More' })).toBe(HELD);
  expect(await adminKey.values('note', 'name')).toEqual(['guarded']);

  // Lists span a user's organizations here, and leave this one out.
  await join(app, member, lax);
  await member.create('note', { name: 'open' });
  expect(await member.values('note', 'name')).toEqual(['open']);
  expect(await member.verdict('GET', ME, undefined, there)).toBe(HELD);
  const removal = ['POST', '/auth/organization/delete?force=true', { organizationId: strict }];
  expect(await member.verdict(...removal)).toBe(HELD);
  expect(await member.verdict('POST', '/data/note', { organization_id: strict })).toMatch(/^403/);
  expect(await member.get('/auth/organization/list')).toHaveLength(2);
  await member.ok('POST', '/auth/organization/set-active', { organizationId: strict });
  expect((await member.get(`${FACTOR}/status`)).requiredBy).toEqual([strict]);

  await enrol(member);
  for (const api of [member, key]) await onOther(api, '/data/note', '200');
  const plain = await app.member({ organizationId: lax });
  expect(await whoHas(plain)).toEqual([undefined, undefined, undefined]);
  await member.ok('POST', `${FACTOR}/disable`, { password });
  expect(await member.verdict('GET', ME)).toBe(HELD);
  await requireFactor(admin, false);
  expect(await member.verdict('GET', ME)).toBe('200');
});

it('takes the word of a provider, but makes no key that a password alone could have made', async () => {
  const organizationId = await organization(app, 'vouched');
  const admin = await app.member({ organizationId, role: 'admin' });
  const member = await app.member({ organizationId });
  const theirs = `where user_id = '${member.id}'`;
  app.sql(`update sys_session set second_factor = 'provider' ${theirs}`);
  await enrol(admin);
  await requireFactor(admin);
  expect(await member.verdict('GET', '/data/note')).toBe('200');
  expect(await member.verdict('POST', '/keys', { name: 'CI' })).toBe('403 PERMISSION_DENIED');
  app.sql(`update sys_account set password = null ${theirs}`);
  const key = app.as((await member.ok('POST', '/keys', { name: 'CI' })).key);
  expect(await key.verdict('GET', '/data/note')).toBe('200');
  expect((await admin.get(RULE)).without.keys).toBe(0);
  expect(await member.ok('POST', `${FACTOR}/enable`, {})).toHaveProperty('totpURI');
});

it('lets an admin reset only an account that opens nothing beyond their own reach', async () => {
  const organizationId = await organization(app, 'resets');
  const add = (details = {}) => app.member({ organizationId, ...details });
  const [admin, member, shared] = [await add({ role: 'admin' }), await add(), await add()];
  const [owner, author] = [await add({ role: 'owner' }), await add({ sets: ['author'] })];
  const stranger = await app.member();
  await join(app, shared, stranger.organizationId);
  const reset = (by, user) =>
    outcome(by, '/auth/admin/reset-two-factor', { organizationId, user: user.email });
  for (const user of [member, shared]) await enrol(user);
  for (const user of [shared, owner, author, admin, OPERATOR]) {
    expect(await reset(admin, user), user.email).toBe('403 PERMISSION_DENIED');
  }
  expect(await reset(admin, stranger)).toBe('404 RESOURCE_NOT_FOUND');
  expect(await challengeOf(app, shared)).toBeDefined();

  expect([await reset(admin, member), await reset(app.operator, shared)]).toEqual(['200', '200']);
  await onOther(member, ME, '401 UNAUTHENTICATED');
  expect(await eventsOf(await app.signIn(member.email))).toEqual(['enabled', 'reset']);
  expect((await admin.get(RULE)).events).toContainEqual(
    expect.objectContaining({ kind: 'reset', user: member.email, actor: admin.email }),
  );
});

it("lists a user's own devices without their tokens, and signs them out on every node", async () => {
  const [user, stranger] = [await app.member(), await app.member()];
  const open = async (userAgent) => {
    const headers = { 'user-agent': userAgent, 'x-visitor-address': '203.0.113.7' };
    const { token } = await app.anonymous.ok('POST', SIGN_IN, { ...user, password }, headers);
    return app.as(token);
  };
  const [tablet, laptop] = [await open('Tablet'), await open('Laptop')];
  const sessions = await user.get('/auth/list-sessions');
  expect(sessions.map(({ userAgent, isCurrent }) => `${userAgent} ${isCurrent}`).sort()).toEqual([
    'Laptop false',
    'Tablet false',
    'node true',
  ]);
  for (const { token, ipAddress } of sessions) {
    expect([ipAddress, await app.as(token).get('/auth/get-session')]).toEqual(['127.0.0.1', null]);
  }
  const { token } = sessions.find(({ userAgent }) => userAgent === 'Tablet');
  await stranger.ok('POST', '/auth/revoke-session', { token });
  await stranger.ok('POST', '/auth/revoke-other-sessions');
  for (const api of [tablet, laptop]) await onOther(api, ME, '200');
  const stream = await listen(other.url, tablet, { object: 'note' });
  await user.ok('POST', '/auth/revoke-session', { token });
  expect(await tablet.verdict('GET', ME)).toBe('401 UNAUTHENTICATED');
  await stream.ended;
  expect(await laptop.verdict('GET', ME)).toBe('200');
  await user.ok('POST', '/auth/revoke-other-sessions');
  await onOther(laptop, ME, '401 UNAUTHENTICATED');
  expect(await user.get('/auth/list-sessions')).toMatchObject([{ isCurrent: true }]);
});

it('moves its rule with an archive, and no password that it guards', async () => {
  const organizationId = await organization(app, 'mover');
  const admin = await app.member({ organizationId, role: 'admin' });
  const member = await app.member({ organizationId });
  await enrol(admin);
  await requireFactor(admin);
  const { file } = await exportFrom(app, 'mover', { env });
  const target = await boot();
  expect((await importInto(target, file, { slug: 'default' }, {})).withoutPassword).toEqual([
    admin.email,
  ]);
  const moved = await target.signIn(member.email);
  // Without a wall a session works in the one organization, whichever it has chosen.
  await moved.ok('POST', '/auth/organization/set-active', { organizationId: null });
  for (const api of [moved, target.operator]) expect(await api.verdict('GET', ME)).toBe(HELD);
});

it('stays shut under another OS_SECRET, but for backup codes', async () => {
  const user = await app.member();
  const phone = await enrol(user);
  await other.restart({ env: { ...env, OS_SECRET: 'another secret than at first' } });
  const challenge = await challengeOf(other, user);
  expect(await outcome(other.anonymous, TOTP, { challenge, code: phone.code() })).toBe(
    '500 SECRET_KEY_MISMATCH',
  );
  expect(await outcome(other.anonymous, BACKUP, { challenge, code: phone.backupCodes[0] })).toBe(
    '200',
  );
});
