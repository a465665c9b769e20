import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import config from '../../../../examples/help-desk/objectsmith.config.js';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { EVERY_FIELD, SAMPLES } from '../support/every-field.js';

describeInBrowser('records in Studio', async (open) => {
  const app = await bootShared({ config });
  await app.operator.createPackage(EVERY_FIELD);
  const ticket = async (subject) =>
    (await app.operator.query('desk_ticket', { where: { subject } }))[0];

  it('searches, filters, sorts and pages a list, all in its address', async () => {
    const depots = Array.from({ length: 120 }, (_, at) => ({
      name: `Depot ${100 + at}`,
      industry: at % 2 ? 'retail' : 'logistics',
    }));
    await app.operator.createMany('crm_account', depots);
    const page = await open(app, '/data/crm_account');
    const [pager, names] = [
      page.getByRole('navigation', { name: 'Pages' }),
      page.locator('tbody a.record-link'),
    ];
    await page.field('Search').fill('depot');
    await textOf(pager).toBe('1–50 of 120');
    await page.button('Filter').click();
    await page.field('Field').selectOption('Industry');
    await page.field('Value').selectOption('Retail');
    await page.confirm('Add filter');
    await page.button('Name').click();
    await textOf(names.first()).toBe('Depot 219');
    await page.button('Next page').click();
    await page.reload();
    await textOf(pager).toBe('51–60 of 60');
    await textOf(names.first()).toBe('Depot 119');

    await page.field('Select all').check();
    await page.button('Delete 10 records').click();
    await page.confirm('Delete');
    expect(await app.operator.query('crm_account', { search: 'depot', limit: 1000 })).toHaveLength(
      110,
    );
    await page.field('Search').fill('nothing like it');
    await page.getByText('No record matches').waitFor();
  });

  it('sorts as people do, in a list, by a lookup and in a picker', async () => {
    const names = ['Adam', 'de Vries', 'Émile', 'Room 9', 'Room 10'].map((name) => `${name} Söhne`);
    const accounts = await app.operator.createMany(
      'crm_account',
      names.toReversed().map((name) => ({ name })),
    );
    const list = await open(app, '/data/crm_account?q=sohne&sort=name');
    await textOf(list.locator('tbody a.record-link')).toBe(names.join(' | '));

    const contacts = await app.operator.createMany(
      'crm_contact',
      accounts.map(({ id }, at) => ({ first_name: 'Heir', last_name: `N${at}`, account: id })),
    );
    const heirs = await open(app, '/data/crm_contact?q=heir');
    await heirs.locator('thead').getByRole('button', { name: 'Account' }).click();
    await textOf(heirs.locator('tbody').getByRole('link', { name: /Söhne/ })).toBe(
      names.join(' | '),
    );

    const form = await open(app, '/data/crm_contact/new');
    await form.locator('button.picker').click();
    await form.getByRole('searchbox').fill('sohne');
    await textOf(form.dialog.getByRole('option')).toBe(names.join(' | '));
    for (const { id } of contacts) await app.operator.ok('DELETE', `/data/crm_contact/${id}`);
  });

  it('moves a card by dragging and by its menu, and shows a move that a rule refuses', async () => {
    const page = await open(app, '/data/desk_ticket?view=board');
    const lane = (name) => page.getByRole('region', { name, exact: true });
    await page.choose('Move Add a second depot', 'Move to Waiting for the customer');
    await textOf(page.getByRole('alert')).toMatch(
      /was not moved to Waiting.*Status.*“New”.*“Waiting for the customer”/,
    );
    await lane('New').getByText('Priority').dragTo(lane('Open'));
    await textOf(lane('Open')).toContain('Add a second depot');
    expect((await ticket('Add a second depot')).status).toBe('open');
    await page.link('Overdue').click();
    await textOf(page.locator('tbody a.record-link')).toBe('Labels print blank');
  });

  it("puts an agent's errors beside their fields, picks a lookup by keyboard, and keeps a colleague's edit", async () => {
    const page = await open(app, '/data/desk_ticket/new', {
      as: await app.member({ sets: ['desk_agent'] }),
    });
    await page.field('Reply to').fill('nobody');
    await page.keyboard.press('Enter');
    await textOf(page.locator('.field:has([aria-invalid])')).toMatch(
      /^Subject Subject is required\. \| Reply to Reply to must/,
    );
    expect(await page.field('Refund').count()).toBe(0);
    await textOf(page.getByRole('navigation', { name: 'Tools' })).toBe('Reports Activity');

    await page.keyboard.type('No sound');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByRole('searchbox').pressSequentially('maple');
    await textOf(page.dialog.getByRole('option')).toBe('Maple Grocers');
    await page.keyboard.press('Enter');
    await page.button('Account Maple Grocers').waitFor();
    await page.field('Reply to').fill('');
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('region', { name: 'Request' })).toContain('Account Maple Grocers');

    await page.link('Edit').click();
    await page.field('Subject').fill('No sound at all');
    await app.operator.update('desk_ticket', (await ticket('No sound')).id, { priority: 'urgent' });
    await page.button('Save').click();
    await textOf(page.dialog).toContain('Priority is now Urgent');
    await page.confirm('Go on with my edits');
    await page.button('Save').click();
    await page.link('Edit').waitFor();
    expect((await ticket('No sound at all')).priority).toBe('urgent');
  });

  it('stores what is typed into a field of each type', async () => {
    const page = await open(app, '/data/sample/new');
    const label = (type) => page.field(type.replace(/^./, (first) => first.toUpperCase()));
    const expected = Object.fromEntries(
      Object.entries(SAMPLES).map(([type, [, value]]) => [type, value]),
    );
    const typed = { ...expected, datetime: '2024-03-10T22:30', time: '13:45', tags: 'any\nword' };
    for (const [type, value] of Object.entries(typed)) {
      if (['boolean', 'toggle', 'select', 'radio', 'multiselect', 'checkboxes'].includes(type)) {
        continue;
      }
      await label(type).fill(typeof value === 'string' ? value : JSON.stringify(value));
    }
    await label('toggle').check();
    await label('select').selectOption('A');
    await label('radio').getByLabel('B').check();
    for (const option of ['B', 'A']) await label('multiselect').getByLabel(option).check();
    await page.button('Create').click();
    await page.link('Edit').waitFor();
    expect(await app.operator.query('sample')).toMatchObject([
      { ...expected, checkboxes: null, datetime: '2024-03-10T21:30:00.000Z' },
    ]);
  });

  it('shows stored markup without running or loading any of it', async () => {
    const markup = `<b>Bold</b><script>document.title = 'ran'</script><img src="/x.png" alt="Logo" onerror="document.title = 'ran'">
      <a href="javascript:document.title = 'ran'" style="position:fixed">Click</a><iframe src="/"></iframe><style>*{display:none}</style><form><button>Go</button></form>`;
    const { id } = await app.operator.create('sample', {
      text: markup,
      html: markup,
      richtext: markup,
      markdown: `**Bold** [Click](javascript:alert(1)) ${markup}`,
    });
    const page = await open(app, `/data/sample/record/${id}`);
    await textOf(page.locator('.markup :is(b, strong)')).toBe('Bold | Bold | Bold | Bold');
    expect(
      await page
        .locator(
          'main :is(script, img, iframe, style, form, [onerror], [href^=javascript]), .markup [style]',
        )
        .count(),
    ).toBe(0);
    expect(await page.title()).toMatch(/^<b>Bold<\/b><script>/);
  });

  it('imports a file after its preview, and exports what a list shows', async () => {
    const page = await open(app, '/data/desk_ticket/import');
    const csv =
      'Subject,Due,Refund,Client\nImported one,04/03/2031,,Maple Grocers\nImported two,05/03/2031,a lot,\n';
    await page
      .field('File')
      .setInputFiles({ name: 'tickets.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await textOf(page.getByRole('alert')).toMatch(/can be read in two ways.*Set “Dates”\.$/);
    await page.field('Dates').selectOption('dmy');
    await page.field('Client').selectOption('Account');
    await textOf(page.getByRole('table', { name: 'Preview' })).toContain(
      'Create Imported one Mar 4, 2031 — Maple Grocers',
    );
    await textOf(page.getByRole('table', { name: 'Bad rows' })).toContain('3 Refund');
    expect(await page.button('Import 1 row').isDisabled()).toBe(true);
    expect(await ticket('Imported one')).toBeUndefined();
    await page.field('Leave out the 1 bad row').check();
    await page.button('Import 1 row').click();

    await page.link('Show the records').click();
    await page.field('Search').fill('imported');
    await textOf(page.locator('tbody a.record-link')).toBe('Imported one');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.choose('Export', 'As CSV'),
    ]);
    const [, ...rows] = readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\n');
    expect(rows).toEqual([expect.stringMatching(/Imported one,Normal,Maple Grocers,,2031-03-04/)]);
  });

  it('takes a public form on a phone, and shows the run that it starts', async () => {
    const phone = await open(app, '/forms/support', {
      as: null,
      viewport: { width: 320, height: 640 },
    });
    await phone.field('Subject').fill('From a phone');
    await phone.button('Send').click();
    await phone.getByText('Reply to is required.').waitFor();
    expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(320);
    await phone.field('Reply to').fill('mei@maple.example');
    await phone.button('Send').click();
    await textOf(phone.getByRole('main')).toBe('Thank you We will answer within three days.');
    await phone.goto(`${app.url}/forms/unknown`);
    await phone.getByText('There is no such form.').waitFor();

    const page = await open(app, '/flows');
    await page.link('Link a new ticket to its customer').click();
    await page.link('From a phone').waitFor();
    await page.getByRole('group', { name: 'Update records, success' }).waitFor();
    await expect
      .poll(() => page.locator('.flow-graph .taken').count(), { timeout: 10_000 })
      .toBe(2);
    await page.audit('run');
    await textOf(page.getByRole('table', { name: 'Steps' })).toContain(
      '2 find Get record Success 3 link Update record Success',
    );
  });

  it('says when the server cannot be reached, and tries again', async () => {
    const page = await open(app, '/reports');
    await page.link('Contacts').waitFor();
    // A stream that opens again would read the list before the button does.
    await page.loseStreams();
    await page.context().setOffline(true);
    await page.link('Contacts').click();
    await textOf(page.getByRole('alert')).toContain('The server cannot be reached');
    await page.context().setOffline(false);
    await page.button('Try again').click();
    await page.link('Mei Lin').waitFor();
  });
});
