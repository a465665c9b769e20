import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { boot, bootShared, OPERATOR } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { organization } from '../support/tenants.js';

/** A package with one object, one view of it and one permission set. */
const shop = (name) => ({
  id: `com.test.${name}`,
  objects: [
    {
      name,
      fields: {
        name: { type: 'text' },
        phone: { type: 'text' },
        size: { type: 'text' },
        note: { type: 'text' },
      },
    },
  ],
  views: [{ name: `${name}.list`, object: name, config: { columns: ['name', 'note', 'phone'] } }],
  permissions: [{ name: `${name}_user`, objects: {} }],
});

describeInBrowser('packages in Studio', async (open) => {
  const app = await bootShared();
  const region = (page, name) => page.dialog.getByRole('region', { name });

  it('builds an app, removes a field through its plan, and gets the value back', async () => {
    const page = await open(app, '/packages', { as: null });
    await page.field('Email').fill(OPERATOR.email);
    await page.field('Password').fill('not-the-password');
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('alert')).toMatch(/password/i);
    await page.field('Password').fill(OPERATOR.password);
    await page.keyboard.press('Enter');

    await page.button('New package').click();
    await page.field('Name').fill('Fleet');
    await page.confirm('Create');
    await page.button('New object').click();
    await page.field('Label').fill('Van');
    await page.confirm('Create');
    await page.button('Add field').click();
    await page.field('Label').fill('Mileage');
    await page.field('Type').selectOption('Number');
    await page.confirm('Add');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await textOf(region(page, 'Storage')).toContain('Create fleet_van');
    await page.confirm('Publish');

    await page.link('Van', page.getByRole('navigation', { name: 'Apps' })).click();
    await page.link('New record').click();
    await page.field('Name').fill('Blue van');
    await page.field('Mileage').fill('48200');
    await page.button('Create').click();
    await textOf(page.locator('dl')).toContain('Mileage 48,200');
    const record = page.url();

    await page.goto(`${app.url}/packages/com.example.fleet/items/object/fleet_van`);
    await page.button('Remove Mileage').click();
    await page.keyboard.press('Control+s');
    await page.button(/^Publish/).click();
    await textOf(region(page, 'Items')).toContain(
      'fields.mileage - { "type": "number", "label": "Mileage" }',
    );
    await textOf(region(page, 'Storage')).toContain(
      'Retire fleet_van.mileage hidden and kept 1 value',
    );
    expect(await page.button('Publish').isDisabled()).toBe(true);
    await page.dialog.getByLabel('I understand that this hides 1 stored value').check();
    await page.field('Message').fill('Drop the mileage');
    await page.confirm('Publish');
    expect((await app.operator.query('fleet_van'))[0]).not.toHaveProperty('mileage');

    await page.link('Fleet').click();
    await page.link('History').click();
    await page
      .button('Revert', page.getByRole('listitem').filter({ hasText: 'Drop the mileage' }))
      .click();
    await textOf(region(page, 'Storage')).toContain(
      'Restore fleet_van.mileage comes back with its data 1 value',
    );
    await page.confirm('Revert');
    await page.goto(record);
    await textOf(page.locator('dl')).toContain('Mileage 48,200');
  });

  it('renames, retypes and removes fields, mends the views, rolls back and purges', async () => {
    await app.operator.createPackage(shop('bakery'));
    const { id } = await app.operator.create('bakery', {
      name: 'Rye',
      phone: '555',
      size: 'Large',
      note: 'Old',
    });
    const page = await open(app, '/packages/com.test.bakery/items/object/bakery');
    await page.button('Phone').click();
    await page.field('Name').fill('mobile');
    await page.confirm('Apply');
    await page.button('Size').click();
    await page.field('Type').selectOption('Select');
    await page.field('Label of option 1').fill('Large');
    await page.confirm('Apply');
    await page.button('Add field').click();
    await page.field('Label').fill('Branch of');
    await page.field('Type').selectOption('Lookup');
    await page.field('Points to').selectOption('bakery');
    await page.confirm('Add');
    await page.button('Remove Note').click();
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await textOf(page.getByRole('alert')).toContain(
      'bakery.list › config.columns.1 "bakery" has no field "note"',
    );
    await page.button('Take them out').click();
    await page.dialog.getByLabel('I understand').check();
    await page.confirm('Publish');
    expect(await app.operator.read('bakery', id)).toMatchObject({
      mobile: '555',
      size: 'large',
      branch_of: null,
    });
    expect((await app.operator.item('view', 'bakery.list')).config.columns).toEqual([
      'name',
      'mobile',
    ]);

    await page.link('com.test.bakery').click();
    await page.link('Diagram').click();
    await page.getByRole('img', { name: 'bakery.branch_of points to bakery' }).waitFor();
    await page.audit('diagram');
    await page.link('History').click();
    await page.button('Roll back to here').click();
    await page.confirm('Roll back');
    expect(await app.operator.read('bakery', id)).toMatchObject({
      phone: '555',
      size: 'Large',
      note: 'Old',
    });

    await page.link('Packages').first().click();
    await page.link('Retired storage').click();
    await page.button('Purge bakery.size').click();
    await page.dialog.getByLabel('I understand that this destroys 1 stored value').check();
    await page.confirm('Purge');
    expect(
      (await app.operator.get('/meta/_retired')).items.map(({ field }) => field),
    ).not.toContain('size');
  });

  it('shows who gains access, and applies no plan but the one that was read', async () => {
    await app.operator.createPackage(shop('florist'));
    await app.member({ sets: ['florist_user'] });
    const page = await open(app, '/packages/com.test.florist/items/permission/florist_user');
    await page.field('Read Florist').check();
    await page.field('Name a field').selectOption('florist.note');
    await page.field('Access to florist.note').selectOption('Hidden');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await textOf(region(page, 'Access')).toContain('Gain florist read 1 user');

    const view = await app.operator.item('view', 'florist.list');
    await app.operator.save('view', { ...view, label: 'Published meanwhile' });
    await page.button('Publish').click();
    await textOf(page.getByRole('alert')).toContain('This is the new one');
    expect(await page.button('Publish').isDisabled()).toBe(true);
    await page.dialog.getByLabel('I have read the new plan').check();
    await app.operator.save('view', { ...view, label: 'Drafted meanwhile' }, 'mode=draft');
    await page.button('Publish').click();
    await textOf(region(page, 'Items')).toContain('Drafted meanwhile');
    expect((await app.operator.item('permission', 'florist_user')).objects).toEqual({});

    expect(await page.button('Publish').isDisabled()).toBe(true);
    await page.audit('replaced-plan');
    await page.dialog.getByLabel('I have read the new plan').check();
    await page.confirm('Publish');
    expect(await app.operator.item('permission', 'florist_user')).toMatchObject({
      objects: { florist: { allowRead: true } },
      fields: { 'florist.note': { readable: false } },
    });
  });

  it('marks faults in JSON, and shows a conflict without overwriting it', async () => {
    await app.operator.createPackage(shop('tailor'));
    const view = { name: 'tailor.list', object: 'tailor' };
    const page = await open(app, '/packages/com.test.tailor/items/view/tailor.list?json');
    const faults = page.getByRole('list', { name: 'Faults' });
    await page.typeJson('{\n"name": "tailor.list"\n"object": "tailor"}');
    await textOf(faults).toBe('Line 3 Comma expected.');
    await page.typeJson(JSON.stringify({ ...view, viewKind: 'table' }, null, 1));
    await textOf(faults).toMatch(/^Line 4 viewKind: .*"list"/);
    await page.link('Packages').click();
    await page.confirm('Keep editing');

    await page.typeJson(JSON.stringify({ ...view, label: 'Mine' }));
    await app.operator.save('view', { ...view, label: 'Theirs' }, 'mode=draft');
    await page.button('Save draft').click();
    await textOf(page.getByRole('alert')).toMatch(
      /Someone else changed this item.*"Theirs".*"Mine"/,
    );
    expect((await app.operator.get('/meta/view/tailor.list?state=draft')).item.label).toBe(
      'Theirs',
    );
    await page.button('Load their version').click();
    await textOf(page.field('JSON')).toContain('"Theirs"');

    await page.link('com.test.tailor').click();
    await page.button('Discard changes').click();
    await textOf(region(page, 'Drafts to delete')).toContain('tailor.list');
    await page.confirm('Discard changes');
    expect((await app.operator.get('/meta/_drafts?packageId=com.test.tailor')).drafts).toEqual([]);
  });

  it('exports, duplicates, disables, uninstalls and installs a package', async () => {
    await app.operator.createPackage({ ...shop('grocer'), name: 'Grocer' });
    await app.operator.create('grocer', { name: 'Kept' });
    const page = await open(app, '/packages');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.choose('Actions for Grocer', 'Export'),
    ]);

    await page.choose('Actions for Grocer', 'Disable');
    await page.confirm('Disable');
    await textOf(page.getByRole('row', { name: 'Grocer' })).toContain(
      'com.test.grocer 1.0.0 Authored Disabled',
    );
    await page.choose('Actions for Grocer', 'Uninstall');
    await page.button('Review the plan').click();
    await page.dialog.getByLabel('I understand that this hides 1 stored record').check();
    await page.confirm('Uninstall');
    await textOf(page.getByRole('list', { name: 'Commits' })).toMatch(/^Uninstall com.test.grocer/);

    await page.link('Packages').first().click();
    await page.link('com.test.grocer', page.getByRole('region', { name: 'Uninstalled' })).waitFor();
    await page.audit('packages');
    await page.button('Install').click();
    await page.field('Manifest').setInputFiles({
      name: file.suggestedFilename(),
      mimeType: 'application/json',
      buffer: readFileSync(await file.path()),
    });
    await page.button('Review the plan').click();
    await page.confirm('Install');
    expect((await app.operator.get('/packages/com.test.grocer')).source).toBe('installed');
    expect(await app.operator.values('grocer', 'name')).toEqual(['Kept']);

    await page.choose('Actions for Grocer', 'Duplicate');
    await page.button('Review the plan').click();
    await page.confirm('Duplicate');
    await textOf(page.getByRole('heading', { level: 1 })).toBe('Grocer copy');
  });

  it('keeps a long number in metadata as text, and refuses one in a record', async () => {
    const LONG = '820982911946154508';
    const spell = (value) => JSON.stringify(value).replaceAll(`"${LONG}"`, LONG);
    const fields = { code: { type: 'text', defaultValue: LONG }, extra: { type: 'json' } };
    const manifest = { id: 'com.test.long', version: '1.0.0', objects: [{ name: 'till', fields }] };
    const page = await open(app, '/packages');
    await page.button('Install').click();
    await page.field('Manifest').setInputFiles({
      name: 'long.json',
      mimeType: 'application/json',
      buffer: Buffer.from(spell(manifest)),
    });
    await page.button('Review the plan').click();
    await page.confirm('Install');

    await page.goto(`${app.url}/data/till/new`);
    for (const text of [LONG, `{"id": ${LONG}}`]) {
      await page.field('Extra').fill(text);
      await page.button('Create').click();
      expect(await page.field('Extra').evaluate((input) => input.validationMessage)).toContain(
        `${LONG} would lose digits`,
      );
    }
    await page.field('Extra').fill(`{"id": "${LONG}"}`);
    await page.button('Create').click();
    await page.link('Edit').waitFor();
    expect(await app.operator.query('till')).toMatchObject([{ code: LONG, extra: { id: LONG } }]);

    await app.operator.createPackage({ id: 'com.test.digits', apps: [{ name: 'digits' }] });
    await page.goto(`${app.url}/packages/com.test.digits/items/app/digits?json`);
    await page.typeJson(spell({ name: 'digits', label: LONG }));
    await page.button('Save draft').click();
    await page.getByText('Draft saved').waitFor();
    expect((await app.operator.get('/meta/app/digits?state=draft')).item.label).toBe(LONG);
  });

  it("refuses a tenant's admin a change to the catalog, in the server's words", async () => {
    const walled = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
    await walled.operator.createPackage({
      id: 'com.test.staff',
      permissions: [{ name: 'author', systemPermissions: ['manage_metadata'] }],
    });
    const admin = await walled.member({
      organizationId: await organization(walled, 'acme'),
      role: 'admin',
      sets: ['author'],
    });
    const refusal = await admin.send('PUT', '/meta/permission/author?mode=draft', {
      isDefault: true,
    });
    expect(refusal.status).toBe(403);
    const before = await walled.operator.item('permission', 'author');

    const page = await open(walled, '/packages/com.test.staff/items/permission/author', {
      as: admin,
    });
    await page.field('Read Any other object').check();
    await page.button('Save draft').click();
    await textOf(page.getByRole('alert')).toBe(refusal.body.error.message);
    await page.choose('Actions for author', 'Delete');
    await textOf(page.dialog.getByRole('alert')).toContain('author');
    expect(await page.button('Delete').isDisabled()).toBe(true);
    expect(await walled.operator.item('permission', 'author')).toEqual(before);
    expect((await walled.operator.get('/meta/_drafts')).drafts).toEqual([]);
  });
});
