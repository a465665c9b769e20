import { expect, it } from 'vitest';
import helpDesk from '../../../../examples/help-desk/objectsmith.config.js';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';

const ID = 'com.test.words';
const PLACE = { place: { label: 'Ort' } };

describeInBrowser("an app's own words", async (open) => {
  const app = await bootShared({ config: helpDesk });
  const { operator } = app;
  await operator.createPackage({
    id: ID,
    objects: [
      {
        name: 'memo',
        label: 'Memo',
        fields: { name: { type: 'text', label: 'Title' }, place: { type: 'text', label: 'Place' } },
      },
    ],
    translations: [{ name: 'words', de: { objects: { memo: { label: 'Notiz', fields: PLACE } } } }],
    datasets: [
      { name: 'memo_sums', object: 'memo', measures: [{ name: 'all', aggregate: 'count' }] },
    ],
    dashboards: [
      {
        name: 'memo_board',
        widgets: [{ id: 'all', type: 'metric', dataset: 'memo_sums', values: ['all'] }],
      },
    ],
    mappings: [
      {
        name: 'people',
        label: 'Guest list',
        targetObject: 'memo',
        fieldMapping: [{ source: ['Given', 'Family'], target: 'name', transform: 'join' }],
      },
    ],
  });

  it('shows the help desk in German, all of which is translated', async () => {
    const { texts } = await operator.get('/i18n/texts/de');
    expect(texts.filter(({ name, text }) => !text && !/memo|people/.test(name))).toEqual([]);

    const page = await open(app, '/forms/support');
    await page.evaluate("localStorage.setItem('language', 'de')");
    await page.reload();
    await textOf(page.locator('h1')).toBe('Hilfe anfordern');
    await page.getByLabel(/^Betreff/).waitFor();

    await page.goto(`${app.url}/data/desk_ticket`);
    await textOf(page.locator('thead')).toMatch(/Nummer.*Betreff.*Priorität/);
    await textOf(page.locator('tbody')).toContain('Dringend');
    await page.link('Firmen').waitFor();
    await page.audit('german-list');

    // A designer shows, and so saves, what the author wrote.
    await page.goto(`${app.url}/packages/${ID}/items/object/memo`);
    await textOf(page.locator('h1')).toBe('Memo');
    await page.goto(`${app.url}/packages/${ID}/items/dashboard/memo_board`);
    await page.field('Filter hinzufügen').selectOption('place');
    await expect.poll(() => page.field('Bezeichnung des Filters').inputValue()).toBe('Place');
  });

  it('fills in what a translation lacks, and imports with a saved mapping', async () => {
    const page = await open(app, `/packages/${ID}/items/translation/words`);
    await page.getByLabel('Only what is missing').check();
    await textOf(page.locator('main')).toMatch(/\b2 of \d+ texts are missing/);
    await page.field('Title').fill('Titel');
    await textOf(page.locator('main')).toMatch(/\b1 of \d+ texts is missing/);
    await page.audit('translation-designer');
    await page.button(/^Save/).click();
    await expect
      .poll(
        async () =>
          (await operator.send('GET', '/meta/translation/words?state=draft')).body.item?.de,
      )
      .toEqual({
        objects: { memo: { label: 'Notiz', fields: { ...PLACE, name: { label: 'Titel' } } } },
      });

    await page.goto(`${app.url}/data/memo/import`);
    const buffer = Buffer.from('Given,Family\nAda,Byron');
    await page.field('File').setInputFiles({ name: 'guests.csv', mimeType: 'text/csv', buffer });
    await page.field('Saved mapping').selectOption({ label: 'Guest list' });
    await textOf(page.locator('tbody')).toContain('Ada Byron');
    await page.audit('saved-mapping');
    await page.button('Import 1 row').click();
    await expect.poll(() => operator.values('memo', 'name')).toEqual(['Ada Byron']);
  });
});
