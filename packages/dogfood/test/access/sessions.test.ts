import { resetPassword } from '@objectsmith/runtime';
import { expect, it, onTestFinished, vi } from 'vitest';
import { boot, OPERATOR, PASSWORD, settingsFor } from '../support/app.js';
import { join, twoTenants } from '../support/tenants.js';

const ME = '/auth/me/permissions';
const SIGN_IN = '/auth/sign-in/email';
const CHANGE = '/auth/change-password';
const NEW = {
  currentPassword: PASSWORD,
  newPassword: OPERATOR.password,
  revokeOtherSessions: true,
};
const DAY_MS = 86_400_000;

const sessionCookie = ({ headers }) =>
  headers.getSetCookie().find((cookie) => cookie.includes('session_token'));

/** Runs something just before the app's next write, which for a sign-in comes after its password was checked. */
function beforeNextWrite(app, work) {
  const { database } = app.runtime.environment;
  const transaction = database.transaction.bind(database);
  const spy = vi.spyOn(database, 'transaction').mockImplementation(async (...args) => {
    if (!String(args[0]).includes('identity')) return transaction(...args);
    spy.mockRestore();
    await work();
    return transaction(...args);
  });
}

const reset = (app, { email }) =>
  resetPassword(email, 'the-reset-password', settingsFor(app.folder));

it.each([
  ['a reset', reset],
  ['a change', (_app, member) => member.ok('POST', CHANGE, NEW)],
])('refuses a sign-in that %s of the password overtakes', async (_name, overtake) => {
  const app = await boot();
  const member = await app.member();
  beforeNextWrite(app, () => overtake(app, member));
  const answer = await app.anonymous.send('POST', SIGN_IN, {
    email: member.email,
    password: PASSWORD,
  });
  expect([answer.status, answer.body.code, sessionCookie(answer)]).toEqual([
    401,
    'INVALID_EMAIL_OR_PASSWORD',
    undefined,
  ]);
  expect(app.sql(`select id from sys_session where user_id = '${member.id}'`)).toHaveLength(
    overtake === reset ? 0 : 1,
  );
});

it.each([
  [CHANGE, NEW],
  ['/keys', { name: 'late' }],
])('lets no request to %s outlast a reset', async (path, body) => {
  const app = await boot();
  const member = await app.member();
  beforeNextWrite(app, () => reset(app, member));
  expect(await member.verdict('POST', path, body)).toBe('401 UNAUTHENTICATED');
  expect((await (await app.signIn(member.email, 'the-reset-password')).get('/keys')).keys).toEqual(
    [],
  );
});

it('lets one of two changes of a password win', async () => {
  const app = await boot();
  const member = await app.member();
  const change = (newPassword) =>
    member.send('POST', CHANGE, { currentPassword: PASSWORD, newPassword });
  beforeNextWrite(app, () => change(OPERATOR.password));
  expect((await change('the-later-password')).body.code).toBe('INVALID_PASSWORD');
  expect((await change('short')).body.code).toBe('PASSWORD_TOO_SHORT');
  await app.signIn(member.email, OPERATOR.password);
});

it('says so when a sign-out has failed, and keeps the cookie for another try', async () => {
  const app = await boot({ env: { OS_LOG_LEVEL: 'silent' } });
  beforeNextWrite(app, () => Promise.reject(new Error('The database fails.')));
  const failed = await app.operator.send('POST', '/auth/sign-out');
  expect([failed.status, sessionCookie(failed)]).toEqual([500, undefined]);
  expect(sessionCookie(await app.operator.send('POST', '/auth/sign-out'))).toContain('Max-Age=0');
  expect(await app.operator.verdict('GET', ME)).toBe('401 UNAUTHENTICATED');
});

it('takes a cookie only with the signature of the present secret', async () => {
  const app = await boot();
  const answer = await app.anonymous.send('POST', SIGN_IN, OPERATOR);
  const [cookie] = sessionCookie(answer).split(';');
  const signed = { authorization: `Bearer ${answer.headers.get('set-auth-token')}` };
  const { key } = await app.operator.ok('POST', '/keys', { name: 'ci' });
  const statuses = () =>
    Promise.all(
      [{ cookie }, signed, { cookie: cookie.replace(/\.[^.]*$/, '') }, { 'x-api-key': key }].map(
        async (headers) => (await app.anonymous.send('GET', ME, undefined, headers)).status,
      ),
    );
  await app.restart();
  expect(await statuses()).toEqual([200, 200, 401, 200]);
  await app.restart({ env: { OS_SECRET: 'a secret that is new' } });
  expect(await statuses()).toEqual([401, 401, 401, 200]);
  expect(await app.anonymous.ok('GET', '/auth/get-session', undefined, { cookie })).toBeNull();
});

it('never lengthens a session that is not to be remembered', async () => {
  const app = await boot();
  const { email } = await app.member();
  const first = await app.anonymous.send('POST', SIGN_IN, {
    email,
    password: PASSWORD,
    rememberMe: false,
  });
  const read = await app.as(first.body.token).send('GET', '/auth/get-session');
  const changed = await app.as(first.body.token).send('POST', CHANGE, NEW);
  const { session } = await app.as(changed.body.token).get('/auth/get-session');
  expect(sessionCookie(read)).toBeUndefined();
  expect(sessionCookie(first) + sessionCookie(changed)).not.toMatch(/Max-Age|Expires|undefined/);
  expect(session.expiresAt).toBe(read.body.session.expiresAt);
  expect(Date.parse(session.expiresAt)).toBeLessThanOrEqual(Date.now() + DAY_MS);

  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 2 * DAY_MS);
  expect(await app.as(changed.body.token).get('/auth/get-session')).toBeNull();
  const remembered = await app.operator.send('GET', '/auth/get-session');
  expect(sessionCookie(remembered)).toContain('Max-Age=604800');
});

it('keeps the active organization through a change of password', async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const { a, b } = await twoTenants(app);
  await join(app, a.member, b.id);
  const changed = await a.member.send('POST', CHANGE, NEW);
  const [cookie] = sessionCookie(changed).split(';');
  expect((await app.as(changed.body.token).get(ME)).tenantId).toBe(b.id);
  expect((await app.anonymous.ok('GET', ME, undefined, { cookie })).tenantId).toBe(b.id);
  expect(await a.member.verdict('GET', ME)).toBe('401 UNAUTHENTICATED');
});

it.each(['203.0.113.7', '[2001:db8::7]'])(
  'counts the sign-ins of %s whatever their port',
  async (host) => {
    const app = await boot({ env: { OS_RATE_LIMIT: 'on', OS_TRUST_PROXY: 'on' } });
    const guess = (from) =>
      app.anonymous.verdict(
        'POST',
        SIGN_IN,
        { ...OPERATOR, password: PASSWORD },
        { 'x-forwarded-for': from },
      );
    const verdicts = await Promise.all(
      Array.from({ length: 11 }, (_, at) => guess(`${host}:${5000 + at}`)),
    );
    expect(verdicts.sort()).toEqual([...Array(10).fill('401'), '429 RATE_LIMITED']);
    expect(await guess('203.0.113.8:5000')).toBe('401');
  },
);

it('refuses an address of 8 MB wherever one is taken, and a name that a database would alter', async () => {
  const app = await boot();
  await app.operator.save('object', { name: 'contact', fields: { email: { type: 'email' } } });
  const dots = 'a.'.repeat(4 * 2 ** 20);
  for (const email of [
    `${dots}a@example.com`,
    `a@${dots}com`,
    `${'a'.repeat(2 ** 23)}@example.com`,
  ]) {
    for (const path of [
      SIGN_IN,
      '/auth/sign-up/email',
      '/auth/admin/create-user',
      '/auth/organization/invite-member',
      '/auth/organization/withdraw-invitation',
    ]) {
      const body = { email, password: PASSWORD, name: 'Long' };
      expect(await app.operator.verdict('POST', path, body), path).toBe('400 INVALID_REQUEST');
    }
  }
  expect(await app.operator.verdict('POST', '/data/contact', { email: `a@${dots}` })).toBe(
    '400 VALIDATION_FAILED',
  );
  const named = { email: 'a@example.com', password: PASSWORD, name: 'a\0b' };
  expect(await app.operator.verdict('POST', '/auth/admin/create-user', named)).toBe(
    '400 INVALID_REQUEST',
  );
});
