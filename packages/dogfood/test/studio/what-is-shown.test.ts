import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';

const ID = 'com.test.shop';
const name = { type: 'text', label: 'Name' };
const WORK = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const SHOP = {
  id: ID,
  objects: [
    {
      name: 'client',
      label: 'Client',
      sharingModel: 'public_read',
      fields: { name, phone: { type: 'text' }, number: { type: 'autonumber', label: 'Number' } },
    },
    {
      name: 'visit',
      label: 'Visit',
      sharingModel: 'controlled_by_parent',
      fields: { name, client: { type: 'master_detail', reference: 'client' } },
    },
    {
      name: 'sale',
      label: 'Sale',
      sharingModel: 'public_read',
      fields: {
        name,
        paid: { type: 'boolean' },
        buyer: { type: 'lookup', reference: 'client', label: 'Bought by' },
      },
    },
    {
      name: 'part',
      fields: {
        name,
        price: { type: 'currency' },
        double: { type: 'formula', expression: 'price * 2' },
        third: { type: 'formula', expression: 'price / 3' },
        sale: { type: 'lookup', reference: 'sale' },
      },
    },
  ],
  views: [
    {
      name: 'sale.unpaid',
      object: 'sale',
      config: { filter: [{ field: 'paid', operator: 'equals', value: false }] },
    },
    {
      name: 'part.list',
      object: 'part',
      config: {
        columns: ['name', 'sale.buyer', 'double', 'third'],
        filter: [{ field: 'sale.paid', operator: 'equals', value: true }],
        sort: '-sale.buyer.name',
      },
    },
    {
      name: 'client.form',
      object: 'client',
      config: { sections: [{ fields: ['name', { field: 'phone', required: true }] }] },
    },
  ],
  permissions: [
    { name: 'clerk', objects: { client: WORK, visit: WORK, sale: WORK } },
    { name: 'author', systemPermissions: ['manage_metadata'] },
  ],
};

describeInBrowser('what Studio says and offers', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  await api.createPackage(SHOP);
  const file = (text) => ({ name: 'clients.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

  it('shows all related records, leads back, and says what a delete takes along', async () => {
    const { id } = await api.create('client', { name: 'Maple' });
    await api.createMany(
      'sale',
      Array.from({ length: 7 }, (_, at) => ({ name: `Sale ${at}`, buyer: id, paid: at > 1 })),
    );
    const page = await open(app, `/data/client/record/${id}`);
    await page.link('Add to Visit').click();
    await page.field('Name').fill('First call');
    await page.button('Create').click();
    await textOf(page.getByRole('heading', { level: 1 })).toBe('Maple');
    await page.audit('record');

    await page.link('Show all 7').click();
    await textOf(page.getByRole('navigation', { name: 'Views' })).toBe('Unpaid All records');
    await page.link('Sale 6').click();
    await page.link('Sale', page.getByRole('main')).click();
    await textOf(page.locator('.chip')).toBe('Bought by is Maple');
    await textOf(page.getByRole('navigation', { name: 'Pages' })).toBe('1–7 of 7');
    await page.audit('list');

    await page.link('Maple').first().click();
    await page.button('Delete Maple').click();
    await textOf(page.getByRole('list', { name: 'Effects' })).toBe(
      'Deleted Client 1 record Deleted Visit 1 record Cleared Sale › Bought by 7 records',
    );
    await page.audit('delete');
    const [maple] = await api.query('client', { where: { name: 'Maple' } });
    await api.create('visit', { client: maple.id });
    await page.button('Delete', page.dialog).click();
    await textOf(page.dialog).toMatch(/Visit 2 records.*Nothing was deleted/);
    await page.field('I have read what it does now').check();
    await page.confirm('Delete');
    expect(await api.query('visit')).toEqual([]);
  });

  it('offers only what will be allowed, and holds a form to what it requires', async () => {
    const { id } = await api.create('client', { name: 'Not theirs' });
    const page = await open(app, '/data/client/new', { as: await app.member({ sets: ['clerk'] }) });
    await page.field('Name').fill('Theirs');
    await page.button('Create').click();
    await page.getByText('Phone is required.').waitFor();
    await page.audit('form');
    await page.field('Phone').fill('1');
    await page.button('Create').click();
    await page.link('Add to Visit').waitFor();

    await Promise.all([
      page.waitForResponse(
        (response) => response.request().postData()?.includes('"may":"edit"') === true,
      ),
      page.goto(`${app.url}/data/client/record/${id}`),
    ]);
    await page.getByRole('region', { name: 'Visit' }).getByText('None yet').waitFor();
    expect(
      await page
        .getByRole('main')
        .getByText(/^(Edit|Delete)$/)
        .count(),
    ).toBe(0);
    expect(await page.link('Add to Visit').count()).toBe(0);
  });

  it('maps unknown headers, gives back bad rows, and says what an import repeats or replaces', async () => {
    await api.create('client', { name: 'Birch', phone: '555' });
    const page = await open(app, '/data/client/import');
    await page.field('File').setInputFiles(file('Kunde;Telefon\nBirch;\nElm;1;2'));
    await textOf(page.getByRole('alert')).toMatch(/tie them to fields with “Columns”\.$/);
    await page.field('Kunde').selectOption('Name');
    await page.field('Telefon').selectOption('Phone');
    await textOf(page.getByRole('main')).toContain('would be stored a second time');
    await page.field('Update records with the same').selectOption('Name');
    await textOf(page.getByRole('main')).toContain('Phone: 1 value cleared');
    await textOf(page.getByRole('table', { name: 'Preview' }).locator('del')).toBe('555');
    await page.audit('import');
    const [bad] = await Promise.all([
      page.waitForEvent('download'),
      page.button('Download the bad rows').click(),
    ]);
    expect(readFileSync(await bad.path(), 'utf8')).toContain('"Elm";"1";"2"');

    await page.field('File').setInputFiles(file('Nr,Name\n412,Oak'));
    await page.getByLabel('These are historical records').check();
    await page.field('Nr').selectOption('Number');
    await textOf(page.getByRole('table', { name: 'Preview' })).toContain('Create 412 Oak');
  });

  it('sorts, filters and exports by paths and formulas, and says why it cannot', async () => {
    for (const [buyer, price, paid] of [
      ['Ash', 9, true],
      ['Yew', 3, true],
      ['Fir', 6, false],
    ]) {
      const client = await api.create('client', { name: buyer, phone: '1' });
      const sale = await api.create('sale', { buyer: client.id, paid });
      await api.create('part', { name: `Of ${buyer}`, price, sale: sale.id });
    }
    const { computed } = await api.get('/auth/me/permissions');
    expect(computed['part.double']).toEqual({ type: 'number', scale: 2 });
    const clerk = await app.member({ sets: ['clerk'] });
    expect((await clerk.get('/auth/me/permissions')).computed).toEqual({});

    const page = await open(app, '/data/part');
    const [head, rows] = [page.locator('thead'), page.locator('tbody a')];
    await textOf(rows).toBe('Of Yew | Yew | Of Ash | Ash');
    await page.button('Sale › Bought by', head).click();
    await textOf(rows).toBe('Of Ash | Ash | Of Yew | Yew');
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      page.choose('Export', 'As CSV'),
    ]);
    expect(readFileSync(await saved.path(), 'utf8')).toContain(',Of Ash,Ash,18,3');

    await page.button('Third', head).click();
    await textOf(page.getByRole('main')).toMatch(
      /not sorted by Third.*A division.*Of Yew Yew 6\.00 1 /,
    );
    await page.button('Double', head).click();
    await page.button('Double', head).click();
    await textOf(rows).toBe('Of Ash | Ash | Of Yew | Yew');

    await page.button('Filter').click();
    await page.field('Field').selectOption('Third');
    await textOf(page.dialog).toContain('A division');
    await page.field('Field').selectOption('Double');
    await page.field('Condition').selectOption('is less than');
    await page.field('Value').fill('10');
    await page.confirm('Add filter');
    await textOf(rows).toBe('Of Yew | Yew');

    await page.button('Filter').click();
    await page.field('Field').selectOption('Created');
    await page.field('Value').fill('2020-03-01');
    await page.confirm('Add filter');
    await textOf(page.locator('.chip').last()).toBe('Created is Mar 1, 2020');
    await page.getByText('No record matches').waitFor();
  });

  it('names bad records in a plan, asks before an export without drafts, and applies no empty plan', async () => {
    await api.create('client', { name: 'No number' });
    const client = await api.item('object', 'client');
    const colleague = await app.member({ name: 'Cleo', sets: ['author'] });
    await colleague.save(
      'object',
      { ...client, fields: { ...client.fields, phone: { type: 'text', required: true } } },
      'mode=draft',
    );
    const page = await open(app, `/packages/${ID}`);
    await page.choose(`Actions for ${ID}`, 'Export');
    await textOf(page.dialog).toContain('this package has 1 draft');
    await page.confirm('Cancel');
    await page.button(/^Publish/).click();
    await page.link('No number').waitFor();
    await textOf(page.dialog).toContain('Cleo: client');
    await page.confirm('Cancel');

    await api.ok('POST', `/packages/${ID}/discard-drafts`);
    await page.button(/^Publish/).click();
    await textOf(page.dialog).toContain('Nothing changes');
    expect(await page.button('Publish').isDisabled()).toBe(true);
  });
});
