import { request } from 'node:http';
import { Writable } from 'node:stream';
import { ObjectStackClient } from '@objectstack/client';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { bootShared, PASSWORD } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { linkIn, mailServer, settled, tokenIn } from '../support/mail.js';
import { challengeOf, enrol } from '../support/second-factor.js';
import { leaveProvider } from '../support/sso.js';
import { twoTenants } from '../support/tenants.js';

const BASE = 'https://desk.example';
const NEW = 'a-new-password';
const worded = (name, locale, bodyHtml) => ({ name, locale, subject: `In ${locale}`, bodyHtml });
const wording = {
  id: 'com.test.wording',
  version: '1.0.0',
  emailTemplates: [
    worded('auth.verify_email', 'en-US', '<p>Welcome, {{name}}. <a href="{{url}}">Verify</a></p>'),
    worded('auth.verify_email', 'de', '<p>Hallo {{name}}: {{url}}</p>'),
    worded('auth.invitation', 'en-US', '<p>It lacks its link.</p>'),
  ],
};

let log = '';
const logger = pino(
  { level: 'trace' },
  new Writable({ write: (line, _encoding, done) => done(void (log += line)) }),
);
const box = await mailServer();
const env = { ...box.env, OS_BASE_URL: BASE, OS_TENANCY_POSTURE: 'isolated', OS_SIGNUP: 'open' };
const config = { packages: [wording] };
// The tests ask at the port that the system chose, and not at the public address.
const app = await bootShared({ env: { ...env, OS_BASE_URL: '' }, logger, config });
const { a, b } = await twoTenants(app);
async function restart(more = {}) {
  await app.restart({ env: { ...env, ...more } });
  app.url = `http://127.0.0.1:${app.runtime.server.server.address().port}`;
}
await restart();

const ask = (email, headers?) =>
  app.anonymous.send('POST', '/auth/request-password-reset', { email }, headers);
const reset = (token, newPassword = NEW, headers?) =>
  app.anonymous.verdict('POST', '/auth/reset-password', { token, newPassword }, headers);
const signIn = (email, password) =>
  app.anonymous.verdict('POST', '/auth/sign-in/email', { email, password });
async function tokenFor(email) {
  await ask(email);
  return tokenIn(await box.take(email));
}

it('resets a password once, by a link to its own address, and keeps the token to the mail', async () => {
  const user = await app.member({ organizationId: a.id });
  const { key } = await user.ok('POST', '/keys', { name: 'Reports' });
  // Nobody but the app's code may word this mail.
  const trap = { subject: 'Trap', bodyHtml: '<img src="https://trap.example/?{{url}}">' };
  const saved = await app.operator.plan('PUT', '/meta/email_template/auth.password_reset', trap);
  expect(saved.warnings).toMatchObject([{ code: 'not_used' }]);
  await app.operator.save('email_template', { name: 'auth.password_reset', ...trap });

  const release = box.stall();
  const headers = { host: 'trap.example', 'x-forwarded-host': 'trap.example' };
  await new Promise((resolve) =>
    request(`${app.url}/api/v1/auth/request-password-reset`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
    })
      .on('response', (response) => resolve(response.resume()))
      .end(JSON.stringify({ email: user.email.toUpperCase(), redirectTo: 'https://trap.example' })),
  );
  await expect.poll(() => box.asked, { timeout: 20_000 }).toContain(user.email);
  const whileQueued = JSON.stringify([app.stored(), await app.operator.get('/mail')]);
  release();
  const mail = await box.take(user.email);
  const token = tokenIn(mail);
  expect(linkIn(mail)).toBe(`${BASE}/reset-password#token=${token}`);
  expect(mail.subject + mail.text + mail.html).not.toMatch(/trap/i);

  const second = await tokenFor(user.email);
  expect(await reset(token, 'short')).toBe('400 INVALID_REQUEST');
  const outcomes = await Promise.all([reset(token), reset(token)]);
  expect(outcomes.sort()).toEqual(['200', '400 INVALID_TOKEN']);
  expect(await reset(second, 'yet-another-one')).toBe('400 INVALID_TOKEN');
  for (const old of [user, app.as(key)]) {
    expect(await old.verdict('GET', '/auth/me/permissions')).toBe('401 UNAUTHENTICATED');
  }
  expect(await signIn(user.email, PASSWORD)).toMatch(/^401/);
  expect(await signIn(user.email, NEW)).toBe('200');
  expect(whileQueued + log).not.toContain(token);
  expect(await a.admin.verdict('GET', '/mail')).toBe('403 PERMISSION_DENIED');
});

/** An account that a tenant's admin has made, with a link to their provider. */
async function madeByTenant(name) {
  const email = `${name}@example.com`;
  const made = await a.admin.ok('POST', '/auth/admin/create-user', { email, password: PASSWORD });
  const user = { ...(await app.signIn(email)), ...made.user, organizationId: a.id };
  leaveProvider(app, user, name);
  return user;
}

it("lets no stranger put a second factor on another's address, and no mailbox take one away", async () => {
  const [squatted, verified] = [await madeByTenant('squatted'), await madeByTenant('verified')];
  for (const user of [squatted, verified]) {
    await expect(enrol(user)).rejects.toThrow('Verify your address first');
    const token = tokenIn(await box.take(user.email));
    if (user === verified) await app.anonymous.get(`/auth/verify-email?token=${token}`);
  }
  await enrol(verified);
  // As if she had set hers up before the server sent mail.
  const early = await madeByTenant('early');
  const mark = (to) =>
    app.sql(`update sys_user set email_verified = ${to} where id = '${early.id}'`);
  mark(1);
  await enrol(early);
  mark(0);
  const byOperator = await app.member({ organizationId: a.id });
  await enrol(byOperator);
  const outcomes = [];
  for (const user of [squatted, verified, early, byOperator]) {
    const key = app.as((await user.ok('POST', '/keys', { name: 'Theirs' })).key);
    await reset(await tokenFor(user.email));
    for (const old of [user, key]) {
      expect(await old.verdict('GET', '/auth/me/permissions')).toBe('401 UNAUTHENTICATED');
    }
    const links = app.sql(`select id from sys_sso_link where user_id = '${user.id}'`).length;
    outcomes.push([(await challengeOf(app, user, NEW)) !== undefined, links]);
  }
  expect(outcomes).toEqual([
    [false, 0],
    [true, 1],
    [true, 1],
    [true, 0],
  ]);

  // The reset has proved the address.
  await enrol(await app.signIn(squatted.email, NEW), NEW);
});

it('tells a user once that wrong codes have locked their account', async () => {
  const user = await app.member({ organizationId: a.id });
  const phone = await enrol(user);
  const guess = (code) => user.verdict('POST', '/auth/two-factor/verify-totp', { code });
  for (const code of phone.wrong(10)) await guess(code);
  const mail = await box.take(user.email);
  expect([mail.subject, linkIn(mail)]).toEqual([
    'Someone may know your password',
    `${BASE}/account`,
  ]);
  app.sql(`update sys_second_factor set guessed_at = '2020-01-01' where user_id = '${user.id}'`);
  expect(await guess(phone.wrong(1)[0])).toMatch(/^401/);
  await settled(app);
  expect(box.mails).toEqual([]);
});

it('answers alike for any address, and ends a token with its password or its hour', async () => {
  const user = await app.member({ organizationId: a.id });
  const [known, unknown] = [await ask(user.email), await ask('nobody@example.com')];
  expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
  const first = tokenIn(await box.take(user.email));
  await user.ok('POST', '/auth/change-password', { currentPassword: PASSWORD, newPassword: NEW });
  expect(await reset(first)).toBe('400 INVALID_TOKEN');

  const [token, key] = [await tokenFor(user.email), { 'idempotency-key': 'lost-answer' }];
  expect([await reset(token, PASSWORD, key), await reset(token, PASSWORD, key)]).toEqual([
    '200',
    '200',
  ]);

  const late = await tokenFor(user.email);
  await settled(app);
  expect(box.asked).not.toContain('nobody@example.com');
  setClock(Date.now() + 61 * 60_000);
  expect(await reset(late)).toBe('400 INVALID_TOKEN');
});

it("verifies an address in the app's words and the browser's language, also for the published client", async () => {
  const email = 'new@example.com';
  const body = { email, password: PASSWORD, name: 'Ann <b>' };
  const language = { 'accept-language': 'de-AT,en;q=0.5' };
  const { token: session } = await app.anonymous.ok('POST', '/auth/sign-up/email', body, language);
  const isVerified = async () =>
    (await app.as(session).get('/auth/get-session')).user.emailVerified;
  expect(await box.take(email)).toMatchObject({
    subject: 'In de',
    html: expect.stringContaining(`Hallo Ann &lt;b&gt;: ${BASE}/verify-email#token=`),
  });

  const { auth } = new ObjectStackClient({ baseUrl: app.url, logger: pino({ level: 'silent' }) });
  expect(await auth.sendVerificationEmail({ email })).toEqual({ status: true });
  const mail = await box.take(email);
  expect(mail.text).toMatch(/^Welcome, Ann <b>\. Verify https:/);
  const token = tokenIn(mail);
  expect([await reset(token), await isVerified()]).toEqual(['400 INVALID_TOKEN', false]);
  expect(await auth.verifyEmail({ token })).toEqual({ status: true, user: null });
  expect(await auth.verifyEmail({ token })).toEqual({ status: true, user: null });
  expect(await isVerified()).toBe(true);
  await expect(auth.verifyEmail({ token: 'guessed' })).rejects.toMatchObject({ httpStatus: 400 });
});

it('mails an invitation with the secret that its maker gets, and none for one that is refused', async () => {
  const invite = (body) => a.admin.send('POST', '/auth/organization/invite-member', body);
  expect((await invite({ email: 'boss@example.com', role: 'owner' })).status).toBe(403);
  expect((await invite({ email: 'quiet@example.com', sendEmail: false })).body.isMailed).toBe(
    false,
  );
  const { body } = await invite({ email: b.member.email });
  const mail = await box.take(b.member.email);
  expect([mail.subject, mail.from.text]).toEqual([
    'You are invited to join a',
    '"Help desk" <desk@example.com>',
  ]);
  const link = new URL(linkIn(mail));
  expect(link.origin + link.pathname).toBe(`${BASE}/join`);
  const invitationId = new URLSearchParams(link.hash.slice(1)).get('invitationId');
  expect(body).toMatchObject({ id: invitationId, isMailed: true });
  await b.member.ok('POST', '/auth/organization/accept-invitation', { invitationId });
  await settled(app);
  expect(box.mails).toEqual([]);
});

it('keeps a token out of the outbox and the log when the server quotes it in a refusal', async () => {
  let token;
  box.review = (mail) => ((token = tokenIn(mail)), 554);
  await ask(a.member.email);
  await settled(app);
  box.review = () => undefined;
  const { mails } = await app.operator.get('/mail?troubled=true');
  expect(mails).toMatchObject([{ status: 'failed', error: expect.stringContaining('Blocked') }]);
  expect(JSON.stringify(mails) + log).not.toContain(token);
});

it('gives a deactivated user no link, and leaves no mail or token of an erased one', async () => {
  const { id, email } = await app.member({ organizationId: a.id });
  const token = await tokenFor(email);
  await a.admin.ok('POST', '/auth/admin/deactivate-user', { user: id });
  expect((await ask(email)).body).toEqual({ status: true });
  await settled(app);
  expect([box.mails, await reset(token)]).toEqual([[], '400 INVALID_TOKEN']);

  const traces = () => [
    ...app.sql(`select id from sys_mail where recipient = '${email}'`),
    ...app.sql(`select id from sys_account_token where user_id = '${id}'`),
  ];
  expect(traces()).toHaveLength(2);
  await a.admin.ok('POST', '/auth/admin/erase-user', { user: id, heir: a.admin.id, force: true });
  await settled(app);
  expect(traces()).toEqual([]);
});

it('limits links and invitations, alike for addresses with and without an account', async () => {
  const user = await app.member({ organizationId: a.id });
  await restart({ OS_RATE_LIMIT: 'on' });
  const repeat = async (times, act) => {
    const statuses = [];
    for (let at = 0; at < times; at++) statuses.push((await act(at)).status);
    return statuses.join(' ');
  };
  for (const email of [user.email, 'nobody@example.com']) {
    expect(await repeat(4, () => ask(email))).toBe('200 200 200 429');
  }
  expect(await repeat(5, (at) => ask(`other${at}@example.com`))).toBe('200 200 200 200 429');

  const invite = (more) => () =>
    b.admin.send('POST', '/auth/organization/invite-member', { email: 'x@example.com', ...more });
  expect(await repeat(6, invite())).toBe('200 200 200 200 200 429');
  expect(await repeat(1, invite({ sendEmail: false }))).toBe('200');

  // The next minute lets more requests in, but the user has links enough.
  setClock(Date.now() + 61_000);
  expect(await repeat(3, () => ask(user.email))).toBe('200 200 200');
  await settled(app);
  expect(box.mails.filter(({ envelope }) => envelope[0] === user.email)).toHaveLength(5);
});
