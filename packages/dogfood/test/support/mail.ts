import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect } from 'vitest';
import { eventually, flow, trigger } from './flows.js';

/** A mail server on loopback, for the tests of a file or suite. It keeps the mail that it takes. */
export async function mailServer(options = {}) {
  const box = {
    mails: [],
    /** Each address that the server was asked to take mail for. */
    asked: [],
    /** Gives the code with which to refuse an address, if any. It may take its time. */
    verdict: () => undefined,
    /** The same for a mail that has been read. */
    review: () => undefined,
    env: {},
    /** Answers nobody until the returned function is called. */
    stall() {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      box.verdict = () => held;
      return () => release();
    },
    /** Waits for the next mail to an address, and takes it out. */
    take: (address) =>
      eventually(() => {
        const at = box.mails.findIndex(({ envelope }) => envelope.includes(address));
        expect(at, `a mail to ${address}`).not.toBe(-1);
        return box.mails.splice(at, 1)[0];
      }),
  };
  const refusal = (responseCode, text) =>
    responseCode && Object.assign(new Error(text), { responseCode });
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    async onRcptTo({ address }, _session, done) {
      box.asked.push(address);
      done(refusal(await box.verdict(address), 'Not for this mailbox'));
    },
    onData(stream, { envelope, secure }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, { skipHtmlToText: true, skipTextToHtml: true }).then((mail) => {
        const error = refusal(box.review(mail), `Blocked: ${linkIn(mail)}`);
        if (!error) box.mails.push({ ...mail, secure, envelope: to });
        done(error);
      }, done);
    },
    ...options,
  });
  // A client that hangs up is an error here.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => new Promise((resolve) => server.close(resolve)));
  box.env = {
    OS_SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
    OS_MAIL_FROM: 'Help desk <desk@example.com>',
  };
  return box;
}

export const linkIn = ({ text }) => /https?:\/\/\S+/.exec(text ?? '')?.[0];

export const tokenIn = ({ text }) => /token=([\w-]+)/.exec(text)[1];

/** Waits until no job is left, so that all mail has been sent or given up. */
export const settled = (app) =>
  eventually(() => expect(app.sql('select kind from sys_job')).toEqual([]), 50);

/** Saves a flow whose one node is a `notify` with the config that each run is given. Gives the function that runs it. */
export async function notifying(api, channels = ['inbox']) {
  const keys = ['recipients', 'title', 'message', 'topic', 'severity', 'actionUrl'];
  const config = { ...Object.fromEntries(keys.map((key) => [key, `{record.${key}}`])), channels };
  const name = `notify_${channels.join('_')}`;
  await api.save('flow', flow(name, {}, [['notify', config]]));
  return (notice, as = api) => trigger(as, name, notice);
}

/** Puts rows into the tables of mail and notifications, for the fixture of a format. */
export async function fillNotices(app, env, email) {
  await app.restart({ env: { ...env, OS_MAIL_OUTBOX: 'on' } });
  const notify = await notifying(app.operator, ['inbox', 'email']);
  await notify({ recipients: email, title: 'From the fixture' });
  await app.anonymous.ok('POST', '/auth/request-password-reset', { email });
  await eventually(() => expect(app.sql('select id from sys_account_token')).toHaveLength(1));
  // So that they are not swept, whenever the fixture is opened.
  for (const table of ['sys_mail', 'sys_notification']) {
    app.sql(`update ${table} set created_at = '9' || substr(created_at, 2)`);
  }
  app.sql("update sys_account_token set expires_at = '9999'");
  await app.restart();
}
