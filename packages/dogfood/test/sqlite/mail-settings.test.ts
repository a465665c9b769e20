import { expect, it } from 'vitest';
import { boot, bootShared, OPERATOR } from '../support/app.js';
import { eventually, flow, onTask, TASK, trigger } from '../support/flows.js';
import { mailServer, notifying, tokenIn } from '../support/mail.js';

const { email } = OPERATOR;
const app = await bootShared();
const notify = await notifying(app.operator, ['inbox', 'email']);
const ask = () => app.anonymous.verdict('POST', '/auth/request-password-reset', { email });
const newest = async () => (await app.operator.get('/mail')).mails[0];
const guarded = await mailServer({
  onMailFrom: ({ address }, _session, done) =>
    done(
      address !== 'desk@example.com' &&
        Object.assign(new Error('Not yours'), { responseCode: 553 }),
    ),
  authOptional: false,
  onAuth: ({ username, password }, _session, done) =>
    password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
});
const secure = await mailServer({ secure: true });

it('says that mail is off, and still fills the inbox', async () => {
  expect(await ask()).toBe('409 MAIL_IS_OFF');
  expect((await app.anonymous.get('/discovery')).capabilities.mail.enabled).toBe(false);
  const invitation = await app.operator.ok('POST', '/auth/organization/invite-member', {
    email: 'new@example.com',
  });
  expect(invitation.isMailed).toBe(false);
  await notify({ recipients: email, title: 'Unsent' });
  expect((await app.operator.get('/notifications')).unreadCount).toBe(1);
  expect((await app.operator.get('/mail')).mails).toMatchObject([
    { status: 'failed', error: expect.stringContaining('OS_SMTP_URL') },
  ]);
});

it("holds mail in the operator's outbox, encrypted", async () => {
  await app.restart({ env: { OS_MAIL_OUTBOX: 'on' } });
  await ask();
  await eventually(async () => expect(await newest()).toMatchObject({ status: 'held' }));
  expect(JSON.stringify(app.stored())).not.toContain(tokenIn((await newest()).content));
});

it('waits with its mail until the certificate, the password and the sender are right', async () => {
  const settings = (password, query) => ({
    OS_MAIL_FROM: 'desk@example.com',
    OS_SMTP_URL: `${guarded.env.OS_SMTP_URL.replace('//', `//desk:${password}@`)}?requireTLS=true${query}`,
  });
  const failsWith = (pattern) =>
    eventually(async () =>
      expect(await newest()).toMatchObject({
        status: 'retrying',
        error: expect.stringMatching(pattern),
      }),
    );
  async function restart(env) {
    await app.runtime.close();
    app.sql("update sys_job set due_at = '2000'");
    await app.restart({ env });
  }
  await restart(settings('p%40ss', ''));
  await notify({ recipients: email, title: 'Guarded' });
  await failsWith(/certificate/);
  await restart(settings('wrong', '&tls.rejectUnauthorized=false'));
  await failsWith(/Wrong password/);
  const right = settings('p%40ss', '&tls.rejectUnauthorized=false');
  await restart({ ...right, OS_MAIL_FROM: 'other@example.com' });
  await failsWith(/Not yours/);
  await restart(right);
  expect(await guarded.take(email)).toMatchObject({ subject: 'Guarded', secure: true });
});

it('speaks TLS from the start for smtps, under a name with a comma', async () => {
  const OS_SMTP_URL = `${secure.env.OS_SMTP_URL.replace('smtp', 'smtps')}?tls.rejectUnauthorized=false`;
  await app.restart({ env: { OS_SMTP_URL, OS_MAIL_FROM: 'Acme, Inc. <desk@example.com>' } });
  await notify({ recipients: email, title: 'Secure' });
  expect(await secure.take(email)).toMatchObject({
    secure: true,
    from: { value: [{ name: 'Acme, Inc.', address: 'desk@example.com' }] },
  });
});

it.each([
  [{ OS_SMTP_URL: 'smtp://127.0.0.1:1' }, 'OS_MAIL_FROM: With OS_SMTP_URL'],
  [{ OS_SMTP_URL: 'mail.example:25' }, 'OS_SMTP_URL: Expected smtp://'],
  [{ OS_MAIL_FROM: 'Desk\nBcc: x <a@example.com>' }, 'OS_MAIL_FROM: Expected an address'],
])('refuses the settings %j', async (env, message) => {
  await expect(boot({ env })).rejects.toThrow(message);
});

it('opens templates and flows that were stored unchecked, and lets what they name be changed', async () => {
  await app.restart();
  const api = app.operator;
  await api.save('object', TASK);
  const old = [
    ['email_template', { name: 'old', subject: 'Old', bodyText: 'Old' }, { subject: { en: 1 } }],
    [
      'flow',
      flow('old', onTask('create'), []),
      flow('old', onTask('create'), [
        ['notify', { recipients: 'role:owner', template: 'gone' }],
        ['notify', { to: 'someone' }],
      ]),
    ],
  ];
  for (const [type, sound, faults] of old) {
    await api.save(type, sound);
    const body = JSON.stringify({ ...sound, ...faults });
    app.sql("update sys_metadata set metadata = ? where type = ? and name = 'old'", body, type);
  }
  await app.restart();
  await api.save('object', { ...TASK, label: 'Task' });
  await api.save('email_template', { ...(await api.item('email_template', 'old')), label: 'Old' });
  expect((await trigger(api, 'old')).body.error.message).toContain('no active email template');
  expect(await api.verdict('PUT', '/meta/flow/old', { ...old[1][2], label: 'Old' })).toBe(
    '422 INVALID_METADATA',
  );
});
