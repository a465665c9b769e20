import { expect, it } from 'vitest';
import { describeInBrowser, textOf } from '../support/browser.js';
import { contact, ID } from '../support/contacts.js';
import { eventually } from '../support/flows.js';
import { atMoment, withOnlineContacts } from '../support/online.js';

const text = { type: 'text' };
const DESIGNER = `/packages/${ID}/items/object/contact`;

describeInBrowser('moving data', (open) => {
  it('designs a backfill, a renamed and a merged option and a lookup by name, and shows samples', async () => {
    const options = ['New', 'Won', 'Lost'].map((label) => ({ label, value: label.toLowerCase() }));
    const { app, api } = await withOnlineContacts(
      { name: text, stage: { type: 'select', options }, employer: text },
      [
        { name: 'Ada Lovelace', stage: 'new', employer: 'acme' },
        { name: 'Alan Turing', stage: 'lost' },
      ],
      { objects: [{ name: 'firm', fields: { name: text } }] },
    );
    await api.create('firm', { id: 'f1', name: 'Acme' });
    const page = await open(app, DESIGNER);
    await page.button('Add field').click();
    await page.field('Label').fill('First');
    await page.field('Backfill').fill('name.split(" ")[0]');
    await page.confirm('Add');

    await page.button('Stage').click();
    await page.field('Value of option 1').fill('open');
    await page.button('Remove option 3').click();
    await page.field('Records with Lost get').selectOption('Won');
    await page.audit('options');
    await page.confirm('Apply');

    await page.button('Employer').click();
    await page.field('Type').selectOption('lookup');
    await textOf(page.dialog).toContain('Each text becomes the record of that name');
    await page.field('Points to').selectOption('firm');
    await page.confirm('Apply');

    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    const samples = textOf(page.getByRole('table', { name: 'Sample records' }));
    await samples.toContain('Ada Lovelace contact.first {"name":"Ada Lovelace"} "Ada"');
    await samples.toContain('Alan Turing contact.stage "lost" "won"');
    await page.audit('samples');
    await page.confirm('Publish');
    expect(await api.query('contact')).toMatchObject([
      { first: 'Ada', stage: 'open', employer: 'f1' },
      { first: 'Alan', stage: 'won', employer: null },
    ]);
  });

  it('shows progress in the dialog and in another window, stops the change, and applies it after all', async () => {
    const { app, api } = await withOnlineContacts({ size: text }, [{ size: '7' }]);
    await api.save('object', contact({ size: { type: 'number' } }), 'mode=draft');
    const page = await open(app, DESIGNER);
    await page.button(/^Publish/).click();
    const held = atMoment(app, 'landing', async () => {
      await page.getByRole('progressbar', { name: 'Switching over' }).waitFor();
      await page.audit('progress');
      const other = await page.beside('/packages');
      await other.getByRole('progressbar').waitFor();
      await page.button('Stop the change').dblclick();
      await eventually(async () => {
        expect((await api.get('/meta/_running')).change.phase).toBe('clearing');
      });
    });
    await page.button('Publish', page.dialog).click();
    await held;
    await textOf(page.dialog).toContain('The change was cancelled. Nothing was changed.');
    expect(await api.values('contact', 'size')).toEqual(['7']);
    await page.confirm('Publish');
    expect(await api.values('contact', 'size')).toEqual([7]);
  });
});
