import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { keyOf } from '../support/keys.js';

const fields = { name: { type: 'text', label: 'Name' } };

describeInBrowser('API keys in Studio', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  await api.createPackage({
    id: 'com.test.shop',
    name: 'Shop',
    objects: [
      { name: 'sale', label: 'Sale', fields },
      { name: 'wage', label: 'Wage', fields },
    ],
  });

  it('makes a narrow key, names it, and takes its work back from the key and from Activity', async () => {
    const page = await open(app, '/access/keys');
    await page.button('New key').click();
    await page.field('Name').fill('Agent');
    for (const label of ['Write records', 'Only some objects', 'Sale']) {
      await page.field(label).check();
    }
    await page.field('The app’s design').selectOption({ label: 'Draft changes to the app' });
    await page.audit('new-key');
    const mend = await page.loseAnswers('**/v1/keys');
    await page.button('Create').click();
    await textOf(page.dialog).toContain('The key may have been made');
    await mend();
    await page.button('Create').click();
    const key = app.as(await page.getByRole('textbox', { name: 'Your new key' }).inputValue());
    await page.confirm('Done');
    expect((await key.get('/auth/me/permissions')).key).toMatchObject({
      scopes: ['records:read', 'records:write', 'metadata:draft'],
      objects: ['sale'],
    });
    await page.getByText('Only in Sale').waitFor();
    await page.audit('keys');

    for (const name of ['First', 'Second', 'Third']) await key.create('sale', { name });
    await api.create('sale', { name: 'By hand' });
    const names = () => api.values('sale', 'name', { orderBy: [{ field: 'name' }] });
    await page.link('Agent').click();
    const lines = page.getByRole('list', { name: 'Changes' }).locator('summary');
    await textOf(lines.nth(1)).toContain('with the key “Agent”');
    expect(await lines.count()).toBe(3);
    await lines.nth(1).click();
    await page.audit('key-activity');
    await page.button('Undo this and all that the key did later').click();
    await textOf(page.dialog).toContain('Deleted Sale 2 records');
    await page.confirm('Undo');
    expect(await names()).toEqual(['By hand', 'First']);

    await key.save('object', { name: 'memo', fields }, 'package=com.test.shop&mode=draft');
    const theirs = await keyOf(app, await app.member({ name: 'Mei' }), undefined, { name: 'Wild' });
    await page.goto(`${app.url}/access/keys`);
    await textOf(page.getByRole('table', { name: 'Keys of other members' })).toContain('Wild Mei');
    await page.audit('keys-of-others');
    await page.button('Revoke Wild').click();
    await page.confirm('Revoke');
    expect(await theirs.verdict('GET', '/keys')).toBe('401 UNAUTHENTICATED');

    await page.button('Undo the changes of “Agent”').click();
    await page.button('Review the plan').click();
    await textOf(page.dialog).toContain('Deleted Sale 1 record');
    await textOf(page.dialog).toContain('Shop: 1 draft');
    await page.audit('key-undo');
    await page.confirm('Undo');
    expect(await names()).toEqual(['By hand']);

    // A key whose answer was lost is listed, and it does not matter who revokes it first.
    await page.loseAnswers('**/v1/keys');
    await page.button('New key').click();
    await page.field('Name').fill('Unseen');
    await page.button('Create').click();
    await page.getByRole('alert').waitFor();
    await page.confirm('Cancel');
    await page.button('Revoke Unseen').click();
    const { keys } = await api.get('/keys');
    expect(keys.map(({ name }) => name)).toEqual(['Agent', 'Unseen']);
    await api.ok('DELETE', `/keys/${keys[1].id}`);
    await page.confirm('Revoke');

    await page.goto(`${app.url}/packages/com.test.shop/review`);
    await textOf(page.dialog).toContain('+ "memo"');
  });
});
