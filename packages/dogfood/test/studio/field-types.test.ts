import { systemCaller } from '@objectsmith/runtime';
import { SECRET_MASK } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { ORDER, ORDERS } from '../support/orders.js';

const KEY = '-----BEGIN KEY-----\nhush-2\n-----END KEY-----\n';

describeInBrowser('field types and conditions in Studio', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  await api.createPackage(ORDERS);
  const types = [
    'qrcode',
    'signature',
    'password',
    'secret',
    'composite',
    'repeater',
    'record',
    'vector',
  ];
  await api.save('object', {
    name: 'kit',
    fields: Object.fromEntries(types.map((type) => [type, { type }])),
  });
  const home = app.runtime.environment.tenancy.defaultOrganizationId;
  const reveal = (id, field) =>
    app.runtime.engine.records(systemCaller(home)).readSecret({ object: 'kit', id }, field);

  it('enters, shows and edits a value of each type', async () => {
    const page = await open(app, '/data/kit/new');
    /** Presses a sheet's buttons, and fills its boxes, in order. */
    async function work(label, steps) {
      const sheet = page.getByRole('group', { name: label });
      for (const [name, text] of steps) {
        await (text === undefined
          ? page.button(name, sheet).click()
          : sheet.getByLabel(name, { exact: true }).fill(text));
      }
    }
    await page.field('Qrcode').fill('https://example.com/t/007');
    const pad = page.getByRole('img', { name: 'Draw Signature' });
    await pad.dragTo(pad, { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 200, y: 80 } });
    await page.field('Password').fill('hush-1');
    await page.context().grantPermissions(['clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), KEY);
    await page.field('Secret').press('ControlOrMeta+v');
    await work('Composite', [['Add row'], ['Name of row 1', 'floor'], ['Value in row 1', '2']]);
    await work('Repeater', [
      ...[['Add row'], ['Name of column 1', 'sku'], ['sku in row 1', '007']],
      ...[['Add column'], ['Name of column 2', 'count'], ['count in row 1', '3']],
      ...[['Add row'], ['sku in row 2', 'B']],
    ]);
    await work('Record', [
      ['Add row'],
      ['Name of row 1', 'en'],
      ['Name of column 1', 'title'],
      ['title in row 1', 'Hello'],
    ]);
    await page.field('Vector').fill('[0.5, -1, 2, 3, 4]');
    await page.audit('field-types-form');
    await page.button('Create').click();
    await page.link('Edit').waitFor();
    const [record] = await api.query('kit');
    expect(record).toMatchObject({
      signature: expect.stringMatching(/^data:image\/png;base64,/),
      composite: { floor: 2 },
      repeater: [{ sku: '007', count: 3 }, { sku: 'B' }],
      record: { en: { title: 'Hello' } },
      vector: [0.5, -1, 2, 3, 4],
    });

    await page.getByRole('img', { name: 'Qrcode as a QR code' }).waitFor();
    const hasInk = await page
      .getByRole('img', { name: 'Signature', exact: true })
      .evaluate(async (picture) => {
        await picture.decode();
        const pen = new globalThis.OffscreenCanvas(720, 240).getContext('2d');
        pen.drawImage(picture, 0, 0);
        return pen.getImageData(0, 0, 720, 240).data.some(Boolean);
      });
    expect(hasInk).toBe(true);
    await textOf(page.getByRole('table', { name: 'Repeater' })).toBe('sku count 007 3 B');
    await textOf(page.locator('main')).toMatch(`Secret ${SECRET_MASK}`);
    await textOf(page.locator('main')).toMatch('0.5, -1, 2, 3, … (5 numbers)');
    await page.audit('field-types-record');

    // A secret that is typed and wiped again stays as it is stored.
    await page.link('Edit').click();
    await page.field('Secret').fill('x');
    await page.field('Secret').fill('');
    await page.button('Clear Password').click();
    await page.field('Signature').fill('A. Signer');
    await work('Repeater', [['Remove row 1'], ['sku in row 1', '42']]);
    await page.button('Save').click();
    await page.link('Edit').waitFor();
    const saved = await api.read('kit', record.id);
    expect([saved.signature, saved.repeater]).toEqual(['A. Signer', [{ sku: '42' }]]);
    expect([await reveal(record.id, 'secret'), saved.password]).toEqual([KEY, null]);
  });

  it('adds a JSON Schema in the designer, and keeps the conditions that it does not show', async () => {
    const page = await open(app, `/packages/${ORDERS.id}/items/object/order`);
    await page.button('Add rule').click();
    await page.field('Kind').selectOption('json_schema');
    await page.field('Field').selectOption('extras');
    await page.field('Schema').fill('{"requird": ["floor"]}');
    await textOf(page.dialog.getByRole('status')).toContain('unknown keyword: "requird"');
    await page.audit('schema-rule');
    await page.field('Schema').fill('{"required": ["floor"]}');
    await page.confirm('Add');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await page.confirm('Publish');
    const { fields, validations } = await api.item('object', 'order');
    expect(validations[1]).toMatchObject({ field: 'extras', schema: { required: ['floor'] } });
    expect(fields.city).toEqual(ORDER.fields.city);
  });

  it('offers only the options that may be chosen, and locks a field by its parent', async () => {
    const page = await open(app, '/data/order/new');
    page.once('dialog', (question) => void question.accept());
    const cities = () => textOf(page.field('City').locator('option:not([value=""])'));
    for (const path of [undefined, '/forms/order']) {
      if (path) await page.goto(app.url + path);
      await page.field('Country').selectOption('fr');
      await cities().toBe('Lyon');
      await page.field('Country').selectOption('ch');
      await cities().toBe('Bern');
      await textOf(page.getByRole('group', { name: 'Flags' })).toBe('gift');
    }

    const order = await api.create('order', {});
    const { id } = await api.create('item', { order: order.id, count: 7 });
    await api.update('order', order.id, { sent: true });
    await page.goto(`${app.url}/data/item/record/${id}/edit`);
    await textOf(page.locator('output')).toBe('7');
    await page.field('Note').fill('Late');
    await page.button('Save').click();
    await page.link('Edit').waitFor();
    expect(await api.read('item', id)).toMatchObject({ count: 7, note: 'Late' });
  });
});
