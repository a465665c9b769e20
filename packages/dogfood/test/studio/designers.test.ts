import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { endedRuns } from '../support/flows.js';

const ID = 'com.test.lab';
const options = [
  { value: 'new', label: 'New' },
  { value: 'done', label: 'Done' },
];
const SAMPLE = {
  name: 'lab_sample',
  label: 'Sample',
  fields: {
    name: { type: 'text' },
    weight: { type: 'number' },
    stage: { type: 'select', options },
    note: { type: 'text' },
  },
};

describeInBrowser('building without JSON', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  await api.createPackage({ id: ID, namespace: 'lab', objects: [SAMPLE] });
  await api.createMany('lab_sample', [
    { name: 'Light', weight: 1, stage: 'new' },
    { name: 'Heavy', weight: 20, stage: 'new' },
    { name: 'Heavier', weight: 30, stage: 'done' },
  ]);
  async function create(kind, label, choices = {}) {
    const page = await open(app, `/packages/${ID}`);
    await page.button(`New ${kind}`).click();
    for (const [field, value] of Object.entries(choices)) {
      await page.field(field).selectOption(value);
    }
    await page.field('Label').fill(label);
    await page.confirm('Create');
    return page;
  }
  async function publish(page) {
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await page.confirm('Publish');
  }
  const preview = (page) => page.getByRole('region', { name: 'Preview' });

  it('designs a list over its records, and saves a filtered list as a view', async () => {
    const page = await create('view', 'Big ones', { Object: 'lab_sample' });
    for (const column of ['Weight', 'Name']) await page.field('Add a column').selectOption(column);
    await page.button('Move Name up').click();
    await page.field('Add a condition').selectOption('Weight');
    await page.field('Condition').selectOption('is greater than');
    await page.field('Value').fill('10');
    await page.field('Sort by').selectOption('Weight');
    await page.field('Direction of Weight').selectOption('Descending');
    await textOf(preview(page)).toBe('Preview Name Weight Heavier 30 Heavy 20 It finds 2 records.');
    await page.audit('list-designer');
    await page.field('Layout').selectOption('Board, by Stage');
    await textOf(preview(page)).toContain('New Heavy Done Heavier');
    await publish(page);

    await page.goto(`${app.url}/data/lab_sample?view=_all`);
    await page.button('Filter').click();
    await page.field('Value').fill('Light');
    await page.confirm('Add filter');
    await page.button('Save as view').click();
    await page.field('Name').fill('軽い');
    await page.button('Review the plan').click();
    await page.confirm('Save view');
    await textOf(page.locator('.tabs [aria-current]')).toBe('軽い');
    await textOf(page.locator('tbody a.record-link')).toBe('Light');
  });

  it('designs a public form and a menu', async () => {
    const page = await create('view', 'Send a sample', { Object: 'lab_sample', Kind: 'Form' });
    await page.field('Title of section 1').fill('About it');
    for (const field of ['Name', 'Weight']) {
      await page.field('Add a field to section 1').selectOption(field);
    }
    await page.field('Weight is required').check();
    await page.field('Anyone can fill it in, without signing in').check();
    await textOf(preview(page)).toContain('About it Name Weight');
    await page.audit('form-designer');
    await publish(page);
    expect((await app.anonymous.get('/forms/lab-sample')).form.sections).toEqual([
      {
        label: 'About it',
        fields: [
          { field: 'name', required: false },
          { field: 'weight', required: true },
        ],
      },
    ]);

    const menu = await create('app', 'Lab', { Object: 'lab_sample' });
    await menu.button('Add group').click();
    await menu.field('Label of Group').fill('Archive');
    await menu.field('Add an object to Archive').selectOption('Sample');
    await menu.field('Label of Sample').last().fill('Old samples');
    await textOf(preview(menu)).toBe('Preview LAB Sample Archive Old samples');
    await menu.audit('app-designer');
    await publish(menu);
    await menu.link('Old samples').waitFor();
  });

  it('draws a flow, which then runs', async () => {
    const page = await create('flow', 'Note heavy ones');
    await page.getByRole('group', { name: 'Start' }).click();
    await page.field('It runs when').selectOption('A record is created');
    await page.field('Object').selectOption('Sample');
    await page.choose('Add step', 'Decision');
    await page.choose('Add step', 'Update records');
    await page.field('Object').selectOption('Sample');
    await page.field('Add a condition').selectOption('ID');
    await page.field('Where: ID').pressSequentially('{record.i');
    await page.keyboard.press('Enter');
    await page.field('Set a field').selectOption('Note');
    await page.field('Values: Note').fill('Weighs {record.weight}');
    await page.audit('flow-designer');
    await page.getByRole('group', { name: 'Decision' }).click();
    await page.field('When to go to Update records').selectOption('Only if');
    await page.field('Condition for Update records').fill('record.weight > 50');
    await publish(page);

    const created = await api.createMany('lab_sample', [{ weight: 60 }, { weight: 2 }]);
    await endedRuns(api, 'lab_note_heavy_ones', 2);
    expect(
      await Promise.all(created.map(async ({ id }) => (await api.read('lab_sample', id)).note)),
    ).toEqual(['Weighs 60', null]);
  });

  it('writes rules with completion, gives a child its parent’s sharing, and renames an object', async () => {
    const page = await create('object', '試験');
    await page.button('Add field').click();
    await page.field('Label').fill('Sample');
    await page.field('Type').selectOption('master_detail');
    await page.field('Points to').selectOption('lab_sample');
    await page.confirm('Add');
    await page.button('Add field').click();
    await page.field('Label').fill('Share');
    await page.field('Type').selectOption('formula');
    await page.field('Expression').pressSequentially('sample.w');
    await page.keyboard.press('Enter');
    await page.keyboard.type(' / 3');
    await page.field('Decimals').fill('1');
    await page.confirm('Add');
    await page.button('Add rule').click();
    await page.field('It is broken when').pressSequentially('nam');
    await textOf(page.getByRole('listbox')).toContain('name Name');
    await page.audit('rule');
    await page.keyboard.press('Enter');
    await page.keyboard.type(' == nothing');
    await textOf(page.dialog.getByRole('status')).toContain('"nothing"');
    await page.field('It is broken when').fill('name == "bad"');
    await page.field('Message').fill('Not that name.');
    await textOf(page.dialog.getByRole('status')).toContain('The rule is sound');
    await page.confirm('Add');
    await publish(page);
    expect((await api.item('object', 'lab_object_1')).sharingModel).toBe('controlled_by_parent');
    const [{ id: sample }] = await api.query('lab_sample');
    expect((await api.item('object', 'lab_object_1')).fields.share).toMatchObject({
      expression: 'sample.weight / 3',
      scale: 1,
    });
    await api.create('lab_object_1', { name: 'good', sample });

    await page.choose('Actions for lab_object_1', 'Rename');
    await page.field('Name').fill('lab_test');
    await page.button('Review the plan').click();
    await page.confirm('Rename');
    await textOf(page.locator('.page-header')).toContain('lab_test Published');
    await page.audit('object-designer');
    expect(await api.values('lab_test', 'name')).toEqual(['good']);
    expect(
      (await api.send('POST', '/data/lab_test', { name: 'bad', sample })).body.error.message,
    ).toBe('Not that name.');
  });
});
