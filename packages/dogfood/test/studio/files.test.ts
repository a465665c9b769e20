import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import config from '../../../../examples/help-desk/objectsmith.config.js';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { contentOf, ourStorage, upload } from '../support/uploads.js';

const buffer = readFileSync(new URL('../../../../docs/plan-dialog.png', import.meta.url));
const picture = (name) => ({ name, mimeType: 'image/png', buffer });

describeInBrowser('files in Studio', async (open) => {
  const app = await bootShared({ config });
  const api = app.operator;
  const ticket = async (subject) => (await api.query('desk_ticket', { where: { subject } }))[0];
  const isShown = (page, name) =>
    expect
      .poll(() => page.getByAltText(`Preview of ${name}`).evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(0);

  it('uploads what is picked or dropped, holds the form meanwhile, and shows and downloads it', async () => {
    const page = await open(app, '/data/desk_ticket/new');
    await page.field('Subject').fill('Blank labels');
    const input = page.field('Screenshots');
    await input.setInputFiles([
      picture('画面.png'),
      { name: 'a.exe', mimeType: 'application/x-msdownload', buffer },
    ]);
    await isShown(page, '画面.png');
    await textOf(page.getByRole('alert')).toContain(
      'a.exe is not uploaded. Screenshots takes only image/* files.',
    );

    await page.route('**/chunk/0', () => undefined);
    await input.setInputFiles(picture('slow.png'));
    await page.getByRole('progressbar', { name: 'Uploading slow.png' }).waitFor();
    await page.button('Create').click();
    expect(
      await input.evaluate(
        (element) => element === document.activeElement && element.validationMessage,
      ),
    ).toContain('Wait for the upload');
    await page.audit('uploading');
    expect(await ticket('Blank labels')).toBeUndefined();
    await page.button('Cancel slow.png').click();
    await page.unroute('**/chunk/0');

    const dataTransfer = await page.evaluateHandle(() => {
      const held = new DataTransfer();
      const svg =
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9" fill="teal"/></svg>';
      held.items.add(new File([svg], 'dropped.svg', { type: 'image/svg+xml' }));
      return held;
    });
    await input.dispatchEvent('drop', { dataTransfer });
    await isShown(page, 'dropped.svg');
    await page.button('Create').click();
    await page.getByRole('heading', { name: 'Blank labels' }).waitFor();
    await isShown(page, '画面.png');
    expect((await ticket('Blank labels')).screenshots.map(({ name }) => name)).toEqual([
      '画面.png',
      'dropped.svg',
    ]);
    await page.getByAltText('Preview of 画面.png').click();
    await page.getByAltText('画面.png', { exact: true }).waitFor();
    await page.audit('record-files');
    await page.keyboard.press('Escape');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.button('画面.png').click(),
    ]);
    expect(readFileSync(await download.path())).toEqual(buffer);
  });

  it('takes a file in a public form, and runs no script that a file holds', async () => {
    const page = await open(app, '/forms/support', { as: null });
    await page.field('Subject').fill('From outside');
    await page.field('Reply to').fill('someone@example.com');
    await page.field('Screenshots').setInputFiles(picture('error.png'));
    await isShown(page, 'error.png');
    await page.audit('public-form-files');
    await page.button('Send').click();
    await page.getByText('Thank you').waitFor();
    const [file] = (await ticket('From outside')).screenshots;
    expect(await contentOf(app, api, file)).toBe(buffer.toString());

    const script = '<html><script>localStorage.ran = 1</script>';
    const addressOf = async (type) =>
      ourStorage(app, api).getDownloadUrl(await upload(app, api, 'a.html', script, type));
    await page.goto(await addressOf('text/plain'));
    await textOf(page.locator('body')).toBe(script);
    for (const type of ['text/html', 'image/svg+xml']) {
      await expect(page.goto(await addressOf(type))).rejects.toThrow('Download is starting');
    }
    expect(await page.evaluate('localStorage.ran')).toBeUndefined();
  });

  it('plays sound, and goes on where it was when its address has expired', async () => {
    await api.save('object', { name: 'memo', fields: { voice: { type: 'audio' } } });
    // The header of a WAV file with 16,000 samples of a byte each, at 8,000 a second.
    const header =
      '52494646a43e000057415645666d74201000000001000100401f0000401f00000100080064617461803e0000';
    const wave = Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(16_000, 128)]);
    const { id } = await api.create('memo', { voice: await upload(app, api, 'memo.wav', wave) });
    const page = await open(app, `/data/memo/record/${id}`);
    const state = () =>
      player.evaluate((audio) => [audio.duration, audio.currentTime, audio.src.endsWith('&')]);
    const player = page.locator('audio');
    await expect.poll(state).toEqual([2, 0, false]);
    await page.audit('record-sound');

    await page.route('**/url', async (route) => {
      const { data } = await (await route.fetch()).json();
      await route.fulfill({ json: { success: true, data: { url: `${data.url}&` } } });
    });
    await player.evaluate((audio) => {
      audio.currentTime = 1;
      audio.dispatchEvent(new Event('error'));
    });
    await expect.poll(state).toEqual([2, 1, true]);
  });

  it("sets a field's limits in the designer", async () => {
    await api.createPackage({
      id: 'com.test.papers',
      objects: [{ name: 'paper', fields: { title: { type: 'text' } } }],
    });
    const page = await open(app, '/packages/com.test.papers/items/object/paper');
    await page.button('Add field').click();
    await page.field('Label').fill('Scans');
    await page.field('Type').selectOption('file');
    await page.field('Accepts').fill('image/*, .pdf');
    await page.field('Largest file, in MB').fill('2.5');
    await page.field('Holds several').check();
    await page.confirm('Add');
    await page.button('Save draft').click();
    await expect
      .poll(
        async () =>
          (await api.send('GET', '/meta/object/paper?state=draft')).body.item?.fields.scans,
      )
      .toEqual({
        type: 'file',
        label: 'Scans',
        accept: ['image/*', '.pdf'],
        maxSize: 2.5 * 2 ** 20,
        multiple: true,
      });
  });
});
