import { expect, it } from 'vitest';
import config from '../../../../examples/help-desk/objectsmith.config.js';
import { bootShared, OPERATOR, PASSWORD } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { eventually } from '../support/flows.js';

describeInBrowser('work in Studio, with others at work too', async (open) => {
  const app = await bootShared({ config });
  const api = app.operator;
  const tickets = (subject) => api.query('desk_ticket', { where: { subject } });
  const edit = async (values) => {
    const { id } = await api.create('desk_ticket', values);
    const page = await open(app, `/data/desk_ticket/record/${id}/edit`);
    await page.field('Subject').waitFor();
    return { id, page };
  };

  it('merges two edits of a record field by field', async () => {
    const long = 'A long story. '.repeat(25);
    const { id, page } = await edit({ subject: 'Merge', description: long });
    await page.field('Description').fill(`${long}\nMy line`);
    await page.field('Subject').fill('Mine');
    await api.update('desk_ticket', id, {
      description: `${long}\nTheir line`,
      subject: 'Theirs',
      reply_to: 'a@b.example',
    });
    await page.button('Save').click();
    await textOf(page.dialog.locator('ins')).toBe('Their line | My line');
    expect(await page.button('Go on with my edits').isDisabled()).toBe(true);
    await page.getByRole('group', { name: 'Subject' }).getByLabel('Keep theirs').check();
    await page.getByRole('group', { name: 'Description' }).getByLabel('Keep both').check();
    await page.audit('conflict');
    await page.confirm('Go on with my edits');
    expect(await page.field('Reply to').inputValue()).toBe('a@b.example');
    await page.button('Save').click();
    await page.link('Edit').waitFor();
    expect(await api.read('desk_ticket', id)).toMatchObject({
      subject: 'Theirs',
      description: `${long}\nTheir line\nMy line`,
    });
  });

  it('keeps what was typed when the record is deleted, or someone else signs in', async () => {
    const { id, page } = await edit({ subject: 'Doomed', priority: 'low' });
    await page.field('Subject').fill('Rescued');
    const other = await app.member({ role: 'admin' });
    await page.request.post(`${app.url}/api/v1/auth/sign-in/email`, {
      data: { email: other.email, password: PASSWORD },
      headers: { origin: app.url },
    });
    await page.button('Save').click();
    await textOf(page.dialog).toContain(`${other.email} has signed in, in another window`);
    expect(await tickets('Rescued')).toEqual([]);
    await page.field('Password').fill(OPERATOR.password);
    await page.confirm('Sign in');

    await api.ok('DELETE', `/data/desk_ticket/${id}`);
    await page.comeBack();
    await page.button('Save').click();
    await page.button('Make it a new record').click();
    await page.button('Create').click();
    await page.link('Edit').waitFor();
    expect(await tickets('Rescued')).toMatchObject([{ priority: 'low' }]);
  });

  it('keeps what is typed during a slow save, which a double click makes once', async () => {
    const page = await open(app, '/data/desk_ticket/new');
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/data/desk_ticket', (route) => held.then(() => route.continue()));
    await page.field('Subject').fill('Slow');
    await page.button('Create').evaluate((button) => [button.click(), button.click()]);
    await page.field('Description').fill('Typed meanwhile');
    release();
    await page.getByText('What you typed meanwhile is not saved yet').waitFor();
    await page.button('Save').click();
    await page.link('Edit').waitFor();
    expect(await tickets('Slow')).toMatchObject([{ description: 'Typed meanwhile' }]);
  });

  it('makes one record after a lost answer and a new sign-in, with the edits made since', async () => {
    const page = await open(app, '/data/desk_ticket/new');
    const mend = await page.loseAnswers('**/data/desk_ticket');
    await page.field('Subject').fill('Lost');
    await page.button('Create').click();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await mend();
    await page.context().clearCookies();
    await page.button('Create').click();
    await page.field('Password').fill(OPERATOR.password);
    await page.confirm('Sign in');
    await page.field('Description').fill('Added later');
    await page.button('Create').click();
    await page.link('Edit').waitFor();
    expect(await tickets('Lost')).toMatchObject([{ description: 'Added later' }]);
  });

  it('takes a public form once after a lost answer, and shows its text as it was typed', async () => {
    const typed = '2*3*4 boxes for <customer name>';
    const page = await open(app, '/forms/support');
    const mend = await page.loseAnswers('**/submit');
    for (const [label, value] of [
      ['Subject', 'Boxes'],
      ['Description', typed],
      ['Reply to', 'a@b.example'],
    ]) {
      await page.field(label).fill(value);
    }
    await page.button('Send').click();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await mend();
    await page.button('Send').click();
    await page.getByText('Thank you').waitFor();
    const [{ id }, ...twins] = await tickets('Boxes');
    expect(twins).toEqual([]);
    await page.goto(`${app.url}/data/desk_ticket/record/${id}`);
    await textOf(page.getByRole('region', { name: 'Request' })).toContain(typed);
  });

  it('moves a card that someone has edited, and reads again one that they have moved', async () => {
    const { id } = await api.create('desk_ticket', { subject: 'Card' });
    const page = await open(app, '/reports');
    await page.loseStreams();
    await page.goto(`${app.url}/data/desk_ticket?view=board&q=Card`);
    const lane = (name) => page.getByRole('region', { name, exact: true });
    await page.button('Move Card').waitFor();
    await api.update('desk_ticket', id, { priority: 'low' });
    await page.choose('Move Card', 'Move to Open');
    await textOf(lane('Open')).toContain('Card');
    await page.getByText('Moved to Open').waitFor();
    await api.update('desk_ticket', id, { status: 'waiting' });
    await page.choose('Move Card', 'Move to New');
    await textOf(page.getByRole('alert')).toContain('Someone else has moved it');
    await textOf(lane('Waiting for the customer')).toContain('Card');
  });

  it('takes a draft whose answer was lost for one’s own', async () => {
    await api.createPackage({ id: 'com.test.lost', apps: [{ name: 'lost' }] });
    const page = await open(app, '/packages/com.test.lost/items/app/lost');
    const mend = await page.loseAnswers('**/meta/app/lost?*mode=draft*');
    await page.field('Label').fill('First');
    await page.button('Save draft').click();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await mend();
    await page.field('Label').fill('Second');
    await page.comeBack();
    await page.button('Save draft').click();
    await page.getByText('Draft saved').waitFor();
    expect((await api.get('/meta/app/lost?state=draft')).item.label).toBe('Second');
  });

  it('keeps the edits of a draft that a colleague discards, and merges one that overlaps a later change', async () => {
    const ID = 'com.test.drafts';
    await api.createPackage({ id: ID, apps: [{ name: 'old', label: 'First' }] });
    await api.save('app', { name: 'fresh' }, `package=${ID}&mode=draft`);
    const page = await open(app, `/packages/${ID}/items/app/fresh`);
    await textOf(page.locator('.page-header')).toMatch(/New draft by \w/);
    await page.field('Label').fill('Typed');
    await api.ok('POST', `/packages/${ID}/discard-drafts`);
    await page.comeBack();
    await textOf(page.getByRole('alert')).toContain('Someone has discarded this item');
    await page.button('Save draft').click();
    await page.getByText('Draft saved').waitFor();

    await api.save('app', { name: 'old', label: 'Drafted' }, 'mode=draft');
    await api.save('app', { name: 'old', label: 'Published' });
    await page.button(/^Publish/).click();
    await textOf(page.dialog).toMatch(/Both change label.*"Published".*"Drafted"/);
    await page.audit('overlap');
    await page.button('Keep the draft’s').click();
    await page.confirm('Publish');
    await eventually(async () =>
      expect([
        (await api.item('app', 'fresh')).label,
        (await api.item('app', 'old')).label,
      ]).toEqual(['Typed', 'Drafted']),
    );
  });
});
