import { expect, it, onTestFinished } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { flow, trigger } from '../support/flows.js';
import { linkIn, notifying, settled } from '../support/mail.js';

describeInBrowser('mail and notifications in Studio', async (open) => {
  const app = await bootShared({ env: { OS_MAIL_OUTBOX: 'on' } });
  const api = app.operator;
  const member = await app.member({ name: 'Ann' });
  /** What the outbox holds of one kind, once all that was asked for is in it. */
  async function held(kind) {
    await settled(app);
    return (await api.get('/mail')).mails.filter((mail) => mail.kind === kind);
  }

  it('rings in two windows through one stream', async () => {
    const notify = await notifying(api);
    const page = await open(app, '/', { as: member });
    await page.link('Notifications').waitFor();
    const streams = new Set();
    const listeners = Object.entries({
      request: (request) => request.url().endsWith('/stream') && streams.add(request),
      requestfailed: (request) => streams.delete(request),
    });
    for (const [event, listener] of listeners) {
      page.context().on(event, listener);
      onTestFinished(() => void page.context().off(event, listener));
    }
    const second = await page.beside('/notifications');
    await expect.poll(() => streams.size, { timeout: 20_000 }).toBe(1);

    const to = { recipients: member.id };
    await notify({ ...to, title: '<b>Trap</b>', actionUrl: 'javascript:alert(1)' });
    const late = { title: 'Late', message: 'Two days\nover', severity: 'critical' };
    await notify({ ...to, ...late, actionUrl: '/activity' });
    await page.link('Notifications, 2 unread').waitFor();
    const inbox = second.getByRole('list', { name: 'Notifications' });
    await textOf(inbox).toMatch(/^Late Critical Two days over .* <b>Trap<\/b>/);
    await textOf(inbox.getByRole('link')).toBe('Late');
    await expect.poll(() => streams.size, { timeout: 20_000 }).toBe(1);
    await second.audit('inbox');

    // When the window with the stream goes out of sight, the other takes over.
    expect([...streams][0].frame().page()).toBe(second);
    await second.setHidden(true);
    await notify({ ...to, title: 'Third' });
    await page.link('Notifications, 3 unread').waitFor();
    await second.setHidden(false);

    await second.link('Late').click();
    await second.waitForURL('**/activity');
    await page.link('Notifications, 2 unread').click();
    await page.button('Mark all as read').dblclick();
    await second.link('Notifications').waitFor();
  });

  it('resets a password through a double click and a lost answer', async () => {
    const page = await open(app, '/sign-in', { as: null });
    await page.link('Forgot password').click();
    await page.getByRole('heading', { name: 'Forgot password' }).waitFor();
    await page.field('Email').fill(member.email);
    await page.button('Send the link').dblclick();
    await textOf(page.getByRole('status')).toContain('a link is on its way');
    const mails = await held('reset');
    expect(mails).toHaveLength(1);

    const link = linkIn(mails[0].content);
    await page.goto(link);
    await page.field('New password').fill('a-new-password');
    const mend = await page.loseAnswers('**/auth/reset-password');
    await page.button('Change password').dblclick();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await page.audit('reset-password');
    await mend();
    await page.button('Change password').click();
    await textOf(page.getByRole('heading')).toBe('Your password is changed');
    await app.signIn(member.email, 'a-new-password');

    await page.reload();
    await page.field('New password').fill('another-password');
    await page.button('Change password').click();
    await page.link('Get a new link').waitFor();
  });

  it('invites and verifies by mail, whose links the outbox shows', async () => {
    const page = await open(app, '/access/invitations');
    await page.button('Invite').click();
    await page.field('Email').fill('new@example.com');
    await page.button('Send the invitation').click();
    await textOf(page.dialog).toContain('on its way to new@example.com');
    await page.confirm('Done');
    await page.choose(/^Account/, 'Verify your address');
    await page.getByText('A link is on its way').waitFor();
    await settled(app);
    await page.link('Outbox').click();
    const [verify, join] = [
      await page.link(/verify-email#/).getAttribute('href'),
      await page.link(/join#/).getAttribute('href'),
    ];
    await page.audit('outbox');

    await page.goto(verify);
    await page.button('This is my account').waitFor();
    await page.audit('verify-address');
    await page.button('This is my account').click();
    await page.getByText('Your address is verified.').waitFor();
    await page.goto(join);
    await page.field('Your name').fill('Newcomer');
    await page.field('Password').fill('a-first-password');
    await page.button('Join').click();
    await page.button(/^Account: Newcomer/).waitFor();
  });

  it('draws a flow that notifies', async () => {
    const ID = 'com.test.news';
    const emailTemplates = [{ name: 'news', subject: 'News', bodyText: 'There is news.' }];
    await api.createPackage({ id: ID, flows: [flow('announce', {}, [])], emailTemplates });
    const page = await open(app, `/packages/${ID}/items/flow/announce`);
    await page.getByRole('group', { name: 'Start' }).click();
    await page.choose('Add step', 'Notify');
    await page.field('Recipients').fill('role:owner');
    await page.field('Recipient 2').fill(member.email);
    await page.field('Email').check();
    await page.field('Email template').selectOption('News');
    await page.audit('notify-step');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await page.confirm('Publish');
    await trigger(api, 'announce');
    await page.link('Notifications, 1 unread').waitFor();
    expect(await held('notice')).toMatchObject(Array(2).fill({ content: { subject: 'News' } }));
  });
});
