import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { bootShared, OPERATOR, PASSWORD } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';

const STOCK = {
  id: 'com.test.stock',
  objects: [
    {
      name: 'ware',
      label: 'Ware',
      fields: {
        name: { type: 'text', label: 'Titel', required: true, unique: true, maxLength: 8 },
        price: { type: 'currency', label: 'Preis', currency: 'EUR', max: 5000.5 },
        due: { type: 'date', label: 'Termin' },
      },
    },
  ],
  translations: [{ fr: { objects: { ware: { fields: { price: { label: 'Prix' } } } } } }],
  views: [
    {
      name: 'ware.offer',
      object: 'ware',
      config: {
        sections: [{ fields: ['name', 'price'] }],
        sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/offer' },
      },
    },
  ],
};

/** Fields, each with a wrong answer and what a visitor is told of it. */
const WRONG = [
  [{ type: 'email' }, 'x', 'muss eine E-Mail-Adresse sein'],
  [{ type: 'url' }, 'x', 'muss eine Webadresse sein'],
  [{ type: 'phone' }, 'x', 'muss eine Telefonnummer sein'],
  [{ type: 'text', minLength: 3 }, 'x', 'muss mindestens 3 Zeichen lang sein'],
  [{ type: 'number', min: 2 }, '1', 'muss mindestens 2 sein'],
  [{ type: 'number', scale: 1 }, '1.25', 'darf höchstens 1 Nachkommastelle haben'],
  [{ type: 'number' }, '1e40', `darf höchstens ${LIMITS.numberDigits} Vorkommastellen haben`],
];
const ASKED = Object.fromEntries(
  WRONG.map(([field], at) => [`f${at}`, { ...field, label: `Feld ${at}` }]),
);
const SURVEY = {
  id: 'com.test.survey',
  i18n: { defaultLocale: 'de' },
  objects: [{ name: 'reply', fields: { ...ASKED, agrees: { type: 'boolean', label: 'Zusage' } } }],
  views: [
    {
      name: 'reply.ask',
      object: 'reply',
      config: {
        sections: [{ fields: [...Object.keys(ASKED), { field: 'agrees', required: true }] }],
        sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/ask' },
      },
    },
  ],
};

describeInBrowser('Studio in German', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  await api.createPackage(STOCK);
  await api.create('ware', { name: 'Alt' });

  it('words screens and errors, and reads and shows numbers and dates, as its reader does', async () => {
    const page = await open(app, '/data/ware/new', { as: null });
    const errors = page.locator('.error');
    await page.field('Language').selectOption('Deutsch');
    await page.field('E-Mail').fill(OPERATOR.email);
    await page.field('Passwort').fill('not the password');
    const [request] = await Promise.all([
      page.waitForRequest('**/sign-in/email'),
      page.button('Anmelden').click(),
    ]);
    expect(request.headers()['accept-language']).toBe('de');
    await textOf(page.getByRole('alert')).toBe('E-Mail-Adresse oder Passwort ist falsch');
    expect(await page.locator('html').getAttribute('lang')).toBe('de');
    await page.audit('german-sign-in');
    await page.field('Passwort').fill(OPERATOR.password ?? PASSWORD);
    await page.button('Anmelden').click();

    await page.field('Preis').fill('1.5');
    expect(await page.field('Preis').evaluate((input) => input.validationMessage)).toBe(
      'Geben Sie eine Zahl ein, zum Beispiel 1.234,5.',
    );
    await page.field('Preis').fill('6.000');
    await page.button('Anlegen').click();
    await textOf(errors).toBe('Titel ist ein Pflichtfeld. | Preis darf höchstens 5.000,5 sein.');
    await page.field('Titel').fill('Alt');
    await page.field('Preis').fill('1.234,5');
    await page.field('Termin').fill('2030-03-04');
    await page.button('Anlegen').click();
    await textOf(errors).toBe('Ein anderer Datensatz von Ware hat denselben Wert für Titel.');
    await page.field('Titel').fill('Neu');
    await page.button('Anlegen').click();
    await textOf(page.locator('.record')).toContain('Preis 1.234,50 € Termin 04.03.2030');
    const id = page.url().split('/').at(-1);
    expect((await api.get(`/data/ware/${id}`)).record).toMatchObject({
      price: 1234.5,
      due: '2030-03-04',
    });

    await page.link('Bearbeiten').click();
    expect(await page.field('Preis').inputValue()).toBe('1234,5');
    // Studio has no French, and the app has.
    await page.choose(/^Konto:/, 'Sprache');
    await page.field('Sprache').selectOption('français');
    await page.button('Speichern').click();
    await page.button('Save').waitFor();
    expect(await page.field('Prix').inputValue()).toBe('1234,5');

    await page.goto(`${app.url}/forms/offer`);
    await page.field('Language').selectOption('English');
    await page.field('Preis').waitFor();
    await textOf(page.field('Language').locator('option')).toBe(
      'As the browser | English | Deutsch | français',
    );
    await page.field('Language').selectOption('Deutsch');
    await page.button('Senden').waitFor();
    await page.field('Titel').fill('Viel zu lang');
    await page.button('Senden').click();
    await textOf(errors).toBe('Titel darf höchstens 8 Zeichen lang sein.');
    await page.audit('german-form');
  });

  it('keeps a public form in the one language that its package has', async () => {
    await api.createPackage(SURVEY);
    const page = await open(app, '/forms/ask', { as: null });
    const errors = page.locator('.error');
    await page.button('Senden').click();
    await textOf(errors).toBe('Zusage muss angekreuzt sein.');
    await page.field('Zusage').check();
    // Numbers stay those of the browser, which is American.
    for (const [at, [, typed]] of WRONG.entries()) await page.field(`Feld ${at}`).fill(typed);
    await page.button('Senden').click();
    await textOf(errors).toBe(WRONG.map(([, , told], at) => `Feld ${at} ${told}.`).join(' | '));

    page.once('dialog', (dialog) => dialog.accept());
    await page.field('Sprache').selectOption('English');
    await page.button('Send').waitFor();
    expect(page.url()).toBe(`${app.url}/forms/ask`);
  });
});
