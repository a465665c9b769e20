import { readSheet } from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { otherSystem, TASK } from '../support/flows.js';
import { endedDeliveries } from '../support/webhooks.js';
import { workbook } from '../support/workbooks.js';

describeInBrowser('workbooks and webhooks', (open) => {
  it('imports a chosen sheet, exports a workbook, and sends a failed delivery again', async () => {
    const system = await otherSystem((_, response, count) =>
      response.writeHead(count === 1 ? 400 : 200).end(),
    );
    const app = await boot({ env: { OS_HTTP_ALLOW: system.host } });
    await app.operator.createPackage({
      id: 'com.test.tasks',
      objects: [{ ...TASK, nameField: 'title' }],
      webhooks: [{ name: 'tell', object: 'task', triggers: ['create'], url: system.url }],
    });
    const sheets = ['May', 'June'].map((name) => ({ name, rows: [['Title'], [`Plan ${name}`]] }));
    const page = await open(app, '/data/task/import');
    const buffer = await workbook(sheets);
    await page.field('File').setInputFiles({ name: 'tasks.xlsx', mimeType: '', buffer });
    const preview = textOf(page.getByRole('table', { name: 'Preview' }));
    await preview.toContain('Plan May');
    await page.field('Sheet').selectOption('June');
    await preview.toContain('Plan June');
    await page.button('Import 1 row').click();
    await page.link('Show the records').click();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.choose('Export', 'As Excel workbook'),
    ]);
    expect(file.suggestedFilename()).toBe('task.xlsx');
    expect((await readSheet(await file.path()))[1]).toContain('Plan June');

    await endedDeliveries(app.operator, 'tell', 1);
    await page.link('Webhooks').click();
    await page.link('Tell').click();
    const log = textOf(page.getByRole('table', { name: 'Deliveries' }));
    await log.toContain(`Create Plan June 1 Failed ${system.host} answered 400.`);
    await page.audit('deliveries');
    await page.button('Send again').click();
    await log.toContain('Plan June 2 Delivered');
  });
});
