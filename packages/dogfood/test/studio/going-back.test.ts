import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';

const WORK = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const name = { type: 'text', label: 'Name' };
const SHOP = {
  id: 'com.test.shop',
  objects: [
    { name: 'client', sharingModel: 'public_read', fields: { name: { ...name, unique: true } } },
    {
      name: 'sale',
      sharingModel: 'public_read',
      fields: {
        name,
        total: { type: 'number', scale: 2, max: 9999 },
        buyer: { type: 'lookup', reference: 'client', label: 'Bought by' },
        notes: { type: 'textarea' },
        paid: { type: 'boolean' },
      },
    },
  ],
  permissions: [{ name: 'clerk', objects: { client: WORK, sale: WORK } }],
};

describeInBrowser('going back in Studio', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  await api.createPackage(SHOP);
  const clerk = await app.member({ name: 'Cleo', sets: ['clerk'] });
  const sales = (search) => api.query('sale', { search });
  const countOf = async (cause) =>
    (await api.get('/changes')).changes.filter((change) => change.cause === cause).length;
  const doubleClick = (locator) => locator.evaluate((button) => [button.click(), button.click()]);

  it('shows who changed what in a record, a page at a time', async () => {
    const maple = await clerk.create('client', { name: 'Maple' });
    const { id } = await clerk.create('sale', { name: 'Chairs', notes: 'Oak\nFour legs' });
    for (let total = 1; total < 25; total++) await clerk.update('sale', id, { total });
    await clerk.update('sale', id, { total: 1200, buyer: maple.id, notes: 'Oak\nThree legs' });
    const page = await open(app, `/data/sale/record/${id}`);
    await page.link('History').click();
    const entries = page.getByRole('list', { name: 'History' }).getByRole('listitem');
    await textOf(entries.first()).toMatch(
      /^Edited Cleo · \w+ \d+, \d+, [\d:]+ .M Total 24.00 1,200.00 Bought by — Maple Notes Oak - Four legs \+ Three legs$/,
    );
    await page.button('Show older').click();
    await textOf(entries.nth(25)).toMatch(/^Created Cleo .* Name Chairs .*Owner Cleo/);
    await api.ok('DELETE', `/data/client/${maple.id}`);
    await textOf(entries.first()).toContain('A linked record was deleted Bought by');
    await page.audit('record-history');
  });

  it('restores from the trash once, says what is in the way, and lets only an admin erase', async () => {
    const birch = await clerk.create('client', { name: 'Birch' });
    const { id } = await clerk.create('sale', { name: 'Desks', buyer: birch.id });
    await clerk.ok('DELETE', `/data/sale/${id}`);
    await clerk.ok('DELETE', `/data/client/${birch.id}`);
    await clerk.create('client', { name: 'Birch' });
    const page = await open(app, '/data/sale', { as: clerk });
    await page.link('Trash').click();
    await textOf(page.getByRole('list', { name: 'Deleted records' })).toMatch(
      /^Desks Cleo · .*M Restore$/,
    );
    await page.button('Restore Desks').click();
    await textOf(page.dialog).toMatch(/Restored Sale 1 record 1 warning Desks .*Bought by/);
    const mend = await page.loseAnswers('**/restore');
    await page.button('Restore').click();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await mend();
    await page.confirm('Restore');
    await page.getByText('The trash is empty').waitFor();
    await page.locator('main:focus').waitFor();
    expect([await sales('Desks'), await countOf('restore')]).toMatchObject([[{ id }], 1]);

    const admin = await open(app, '/data/client/trash');
    await admin.button('Restore Birch').click();
    await textOf(admin.getByRole('alert')).toMatch(/^Birch cannot come back\. .*Name/);
    await admin.confirm('Cancel');
    await admin.audit('trash');
    await admin.button('Erase Birch').click();
    await admin.confirm('Erase');
    expect((await api.get('/trash/client')).records).toMatchObject([{ name: 'Maple' }]);
  });

  it('undoes a delete and an import from their toasts, each once, and asks where someone has edited since', async () => {
    await api.createMany('sale', [{ name: 'Lamp 1' }, { name: 'Lamp 2' }]);
    const page = await open(app, '/data/sale?q=lamp');
    const undone = await countOf('undo');
    await page.field('Select all').check();
    await page.button('Delete 2 records').click();
    await page.confirm('Delete');
    await page.audit('undo-toast');
    await doubleClick(page.button('Undo'));
    await page.getByText('Undone: 2 records deleted').waitFor();
    expect(await page.field('Select Lamp 1').isChecked()).toBe(false);
    await page.link('Lamp 1').click();
    await page.button('Delete Lamp 1').click();
    await page.confirm('Delete');
    await page.getByText('Record deleted').waitFor();
    const mend = await page.loseAnswers('**/undo');
    await page.keyboard.press('Control+z');
    await textOf(page.dialog).toContain('this has been done already');
    await mend();
    await page.confirm('Cancel');
    await page.link('Lamp 1').waitFor();
    expect([(await sales('lamp')).length, await countOf('undo')]).toEqual([2, undone + 2]);

    await page.link('Import').click();
    const buffer = Buffer.from('Name\nRug 1\nRug 2');
    await page.field('File').setInputFiles({ name: 'rugs.csv', mimeType: 'text/csv', buffer });
    await page.button('Import 2 rows').click();
    await page.getByText('2 rows imported').waitFor();
    const [first, second] = await sales('rug');
    await api.update('sale', first.id, { total: 5 });
    await page.button('Undo').click();
    await textOf(page.dialog).toContain(`${first.name} has been edited since, in Total.`);
    expect(await page.button('Undo').isDisabled()).toBe(true);
    await page.field('Go on in spite of 1 conflict.').check();
    await api.update('sale', second.id, { notes: 'Wool' });
    await page.button('Undo').click();
    await textOf(page.dialog).toContain(`${second.name} has been edited since, in Notes.`);
    await page.audit('undo-plan');
    expect([(await sales('rug')).length, await page.button('Undo').isDisabled()]).toEqual([
      2,
      true,
    ]);
    await page.dialog.getByLabel('I have read the new plan').check();
    await page.confirm('Undo');
    await page.button('Import 2 rows').waitFor();
    expect(await sales('rug')).toEqual([]);

    await page.button('Redo').click();
    await page.link('Show the records').waitFor();
    expect(await sales('rug')).toHaveLength(2);
    await page.loseAnswers('**/undo');
    await page.button('Undo').click();
    await textOf(page.dialog).toContain('this has been done already');
    await page.confirm('Cancel');
    await page.button('Import 2 rows').waitFor();
  });

  it('edits a selection, names what is refused, and counts every conflict of its undo', async () => {
    const cups = Array.from({ length: 23 }, (_, at) => ({ name: `Cup ${at}` }));
    const [gone, ...kept] = await api.createMany('sale', cups);
    const page = await open(app, '/data/sale?q=cup');
    await page.field('Select all').check();
    await page.button('Edit 23 records').click();
    await page.field('Field').selectOption('Total');
    await page.field('Value').fill('10000');
    await page.button('Save').click();
    await textOf(page.getByRole('alert')).toMatch(
      /^23 records not saved (Cup \d+, ){22}Cup \d+: Total .*9999/,
    );
    await page.field('Value').fill('7');
    await page.audit('bulk-edit');
    await api.ok('DELETE', `/data/sale/${gone.id}`);
    await page.button('Save').click();
    await textOf(page.dialog).toMatch(/^22 of 23 records edited 1 record not saved Cup 0: /);
    await page.confirm('Done');
    const totals = async () => (await sales('cup')).map(({ total }) => total);
    expect(await totals()).toEqual(kept.map(() => 7));

    const records = kept.map(({ id }) => ({ id, data: { total: 8 } }));
    await api.ok('POST', '/data/sale/updateMany', { records });
    await page.button('Undo').click();
    await textOf(page.dialog).toMatch(/Edited Sale 22 records 22 conflicts .* and 2 more/);
    await page.field('Go on in spite of 22 conflicts.').check();
    await page.confirm('Undo');
    await page.getByText('Undone: 22 records edited').waitFor();
    expect(await totals()).toEqual(kept.map(() => null));
  });

  it('keeps a toast off a phone’s buttons, away from a form’s Ctrl+Z, and under a dialog', async () => {
    const pens = Array.from({ length: 15 }, (_, at) => ({ name: `Pen ${at}` }));
    await api.createMany('sale', pens);
    const page = await open(app, '/data/sale?q=pen', { viewport: { width: 375, height: 667 } });
    const toast = page.locator('.toast');
    async function expectAbove(...controls) {
      for (const { y, height } of await Promise.all(controls.map((each) => each.boundingBox()))) {
        expect(y + height).toBeLessThanOrEqual((await toast.boundingBox()).y);
      }
    }
    await page.field('Select Pen 1').check();
    await page.button('Edit 1 record').click();
    await page.field('Field').selectOption('Paid');
    await page.field('Value').check();
    await page.confirm('Save');
    await textOf(toast).toBe('1 record edited Undo Ctrl+Z');
    await expectAbove(
      page.button('Delete 1 record'),
      page.getByRole('navigation', { name: 'Pages' }),
    );

    await page.link('New record').click();
    await page.field('Paid').check();
    await page.keyboard.press('Control+z');
    await page.getByRole('heading', { level: 1 }).click();
    await page.keyboard.press('Control+z');
    await textOf(toast).toBe('1 record edited Undo');
    await expectAbove(page.button('Create'), page.link('Cancel'));

    await page.link('Cancel').click();
    await page.dialog.waitFor();
    const { x, y } = await toast.boundingBox();
    const isCovered = `document.elementFromPoint(${x + 20}, ${y + 20}).matches('.backdrop')`;
    expect(await page.evaluate(isCovered)).toBe(true);
    await page.confirm('Discard edits');
    expect((await sales('pen')).filter(({ paid }) => paid)).toMatchObject([{ name: 'Pen 1' }]);
  });

  it('lists a member their own changes to undo, and lets an admin filter them all and rewind', async () => {
    const { id } = await clerk.create('sale', { name: 'Shelf', total: 1 });
    await clerk.update('sale', id, { total: 2 });
    await api.create('client', { name: 'Elm' });
    const own = await open(app, '/activity', { as: clerk });
    await textOf(own.locator('summary').first()).toMatch(/^Edited 1 Sale Cleo/);
    await own.locator('summary').first().click();
    await textOf(own.getByRole('list', { name: 'Records' })).toBe('Edited Shelf Sale History');
    expect(await own.button(/^Rewind/).count()).toBe(0);
    await own.button('Undo').click();
    await own.confirm('Undo');
    await textOf(own.locator('.toast')).toBe('Undone: Edited 1 Sale Redo');
    expect(await sales('shelf')).toMatchObject([{ total: 1 }]);
    await own.link('History').click();
    await textOf(own.getByRole('list', { name: 'History' })).toMatch(
      /^Edited .* Undo Total 2.00 1.00/,
    );

    const page = await open(app, '/activity');
    const lines = page.locator('summary');
    await page.field('Object').selectOption('Client');
    await textOf(lines.first()).toMatch(/^Created 1 Client (?!Cleo)/);
    await page.field('Object').selectOption('All objects');
    await page.button(/^User/).click();
    await page.getByRole('option', { name: 'Cleo' }).click();
    await page.field('Until').fill('2020-01-01T00:00');
    await page.getByText('No change matches').waitFor();
    await page.field('Until').fill('');
    await textOf(lines.nth(2)).toMatch(/^Created 1 Sale Cleo/);
    await lines.nth(2).click();
    await page.link('Shelf').waitFor();
    await page.audit('activity');
    await page.button('Rewind to just before').click();
    await page.field('Only some objects').check();
    await page.field('Sale').check();
    await page.button('Review the plan').click();
    await textOf(page.getByRole('list', { name: 'Effects' })).toBe('Deleted Sale 1 record');
    await page.dialog.getByLabel('I understand').check();
    await page.confirm('Rewind');
    expect(await sales('shelf')).toEqual([]);
    expect(await api.values('client', 'name')).toContain('Elm');

    await page.button('Rewind').click();
    await page.field('Back to').fill('2020-01-01T00:00');
    await page.button('Review the plan').click();
    await textOf(page.getByRole('alert')).toMatch(/^Choose a time between/);
    await page.audit('rewind');
    const { changes } = await api.get('/changes?top=1');
    const to = new Date(Math.floor(Date.parse(changes[0].at) / 1000) * 1000);
    const local = to.toLocaleString('sv', { timeZone: 'Europe/Berlin' }).replace(' ', 'T');
    await page.field('Back to').fill(local.replace(/:00$/, ''));
    const [planned] = await Promise.all([
      page.waitForRequest('**/changes/rewind?*'),
      page.button('Review the plan').click(),
    ]);
    expect(planned.postDataJSON()).toEqual({ to: to.toISOString() });
    await textOf(page.getByRole('list', { name: 'Effects' })).toBe('Restored Sale 1 record');

    await page.dialog.getByLabel('I understand').check();
    await clerk.create('sale', { name: 'Shelf 2' });
    await page.button('Rewind').click();
    await page.dialog.getByLabel('I have read the new plan').check();
    await page.dialog.getByLabel('Also take back whatever is written').check();
    await clerk.create('sale', { name: 'Shelf 3' });
    await page.confirm('Rewind');
    expect(await sales('shelf')).toMatchObject([{ id }]);
  });

  it('works without a history, says so, and asks for a stream once', async () => {
    const plain = await boot({ env: { OS_HISTORY_DAYS: 'off' } });
    await plain.operator.createPackage(SHOP);
    await plain.operator.create('client', { name: 'Ash' });
    const page = await open(plain, '/activity');
    const off = page.getByRole('heading', { name: 'This server keeps no history' });
    await off.waitFor();
    let streams = 0;
    await page.route('**/realtime?*', (route) => (streams++, route.continue()));
    await page.link('Client').click();
    await page.link('Ash').click();
    await page.link('History').click();
    await off.waitFor();
    await page.button('Delete Ash').click();
    await textOf(page.dialog).toContain('a delete cannot be undone');
    await page.confirm('Delete');
    await textOf(page.locator('.toast')).toBe('Record deleted');
    await page.link('Trash').click();
    await off.waitFor();
    expect(streams).toBe(1);

    // A read that the user has not asked for leaves on the screen what the last one failed with.
    const notice = await off.elementHandle();
    await Promise.all([page.waitForResponse('**/trash/client*'), page.comeBack()]);
    expect(await notice.evaluate((each) => each.isConnected)).toBe(true);
  });
});
