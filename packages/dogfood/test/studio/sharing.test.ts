import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { ALL, DEAL, reportsTo, seenBy } from '../support/sharing.js';
import { organization } from '../support/tenants.js';

describeInBrowser('sharing in Studio', async (open) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'group' } });
  const { operator } = app;
  await operator.createPackage({
    id: 'com.test.sales',
    objects: [{ ...DEAL, label: 'Deal', pluralLabel: 'Deals' }],
    permissions: [
      { name: 'staff', isDefault: true, objects: { deal: ALL } },
      { name: 'boss', objects: { deal: { allowRead: true, readScope: 'own_and_reports' } } },
      { name: 'viewer', label: 'Viewer', objects: { deal: { allowRead: true } } },
    ],
  });
  const head = await app.member({ name: 'Head', sets: ['boss'] });
  const seller = await app.member({ name: 'Seller' });
  const peer = await app.member({ name: 'Peer' });
  const big = await seller.create('deal', { name: 'Big', amount: 900, region: 'north' });
  await seller.create('deal', { name: 'Small', amount: 5, region: 'north' });

  // The operator reaches this organization too. A picker that offered its namesakes would find two.
  const organization_id = await organization(app, 'other');
  await app.member({ name: 'Peer', organizationId: organization_id });
  await operator.create('sys_business_unit', { name: 'Sales', organization_id });

  async function pick(page, label, name) {
    await page.button(new RegExp(`^${label}`)).press('Enter');
    await page.getByRole('option', { name }).click();
    await page.getByRole('searchbox').waitFor({ state: 'detached' });
  }

  it('changes reporting lines, units and teams in the chart, beside a colleague', async () => {
    const page = await open(app, '/chart');
    await page.link(/^Head/).press('Enter');
    await textOf(page.locator(':focus')).toBe('Head');
    await page.button('Add a report').click();
    // Once by keyboard alone. Typing makes each search wait.
    await page.button(/^Member/).press('Enter');
    await page.getByRole('searchbox').fill('Seller');
    await textOf(page.getByRole('option')).toMatch(/^Seller ?\S+$/);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.getByRole('searchbox').waitFor({ state: 'detached' });
    const line = await reportsTo(operator, seller, peer);
    await page.button('Save').click();
    await textOf(page.dialog).toMatch(/Seller reports to Peer now.*Someone else has just changed/);
    const hearAgain = await page.loseAnswers('**/data/sys_reporting_line/*');
    await page.button('Save').click();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await hearAgain();
    await page.confirm('Save');
    await textOf(page.getByRole('list', { name: 'Direct reports' })).toContain('Seller');
    expect(await operator.query('sys_reporting_line')).toMatchObject([
      { id: line.id, manager_id: head.id },
    ]);
    await page.button('Change manager').click();
    await pick(page, 'Manager', 'Seller');
    await page.button('Save').click();
    await textOf(page.getByRole('alert')).toContain('That manager reports to this member');
    await page.button('Cancel').click();
    await page.audit('chart');

    await page.link('Business units').click();
    for (const name of ['Sales', 'North']) {
      await page.button('New business unit').click();
      await page.field('Name').fill(name);
      await page.field('Name in rules').fill(name.toLowerCase());
      await page.button('Create').dblclick();
      await page.link(name).click();
    }
    await page.button('Add member').click();
    await pick(page, 'Member', 'Peer');
    await page.confirm('Add');
    await textOf(page.getByRole('table', { name: 'Members' })).toContain('Peer');
    await textOf(page.getByRole('list', { name: 'Above North' })).toContain('Sales 1 below');

    await page.link('Teams').click();
    await page.button('New team').click();
    await page.field('Name').fill('Passing');
    await page.confirm('Create');
    await page.link('Passing').click();
    await page.button('Delete Passing').click();
    await page.confirm('Delete');
    await page.getByText('There are no teams yet.').waitFor();
  });

  it('shares a record, says why someone sees it, and shows it through their eyes', async () => {
    const guest = await app.member({ name: 'Guest' });
    const page = await open(app, `/data/deal/record/${big.id}`);
    await page.button('Share').click();
    await pick(page, 'Share with', 'Guest');
    await page.button('Cancel').waitFor();
    await page.field('Reason').fill('Covers the holidays');
    await page.button('Share').dblclick();
    await page.field('Access of Guest').selectOption('edit');
    await pick(page, 'Check someone’s access', 'Guest');
    await textOf(page.dialog.getByRole('status')).toBe(
      'Can see and edit it A share of this record opens it.',
    );
    await pick(page, 'Check someone’s access', 'Head');
    await textOf(page.dialog.getByRole('status')).toMatch(
      /not edit it .*Seller reports to Head\.$/,
    );
    await page.audit('share');

    const other = await page.beside('/access/members');
    await other.button('View as Guest').click();
    await other.link('Deals 1 record').click();
    await other.link('Big').waitFor();
    await textOf(other.getByRole('main')).not.toMatch(/Small|New record|Import/);
    await other.link('Big').click();
    await other.button('Why can they see this?').waitFor();
    await textOf(other.locator('body').getByRole('button')).toBe(
      'Stop viewing | Why can they see this?',
    );
    await other.audit('view-as');

    // The first window is still the admin's own.
    await page.button('Remove Guest').dblclick();
    await textOf(page.getByRole('list', { name: 'Shared with' })).toBe('Seller Owner');
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await seenBy(guest)).toEqual([]);
    await other.goto(`${app.url}/data/deal/new`);
    await other.getByText('This is closed while you view as Guest').waitFor();
    await operator.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: guest.email });
    await other.link('Activity').click();
    await other.getByText('They have been removed or deactivated.').waitFor();
    await other.button('Stop viewing').click();

    await other.link('Explain the access of Head').click();
    await other.field('Object').selectOption('deal');
    await textOf(other.getByRole('row', { name: /^Sharing/ })).toMatch(
      / A permission set opens the records of their reports\.$/,
    );
  });

  it('publishes a rule, a scope and a delegation without any JSON', async () => {
    const page = await open(app, '/packages/com.test.sales');
    await page.button('New sharing rule').click();
    await page.field('Object').selectOption('deal');
    await page.field('Label').fill('Large deals');
    await page.confirm('Create');
    await page.field('Add a condition').selectOption('amount');
    await page.field('Condition').selectOption('greater_than');
    await page.field('Value').pressSequentially('100.5');
    await page.field('Share with').selectOption('unit_and_subordinates');
    await pick(page, 'Business unit', 'Sales');
    await page.button('Business unit Sales').waitFor();
    await page.audit('sharing-rule');
    await page.button('Save draft').click();
    await page.button(/^Publish/).waitFor();

    await page.goto(`${app.url}/packages/com.test.sales/items/permission/boss`);
    await page.field('Reads: Deal').selectOption('own');
    await page.field('Edits and deletes: Deal').selectOption('own_and_reports');
    await page.getByLabel('Its holders may grant some sets').check();
    await page.field('Name in rules').fill('north');
    await page.button('Business unit North').waitFor();
    await page.field('May grant Viewer').check();
    await page.audit('scopes');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await textOf(page.dialog).toContain('viewer granting it within the unit “north” 1 user');
    await page.confirm('Publish');
    expect(await operator.item('sharing_rule', 'large_deals')).toMatchObject({
      condition: 'record.amount > 100.5',
      sharedWith: { type: 'unit_and_subordinates', value: 'sales' },
    });
    expect(await seenBy(peer)).toEqual(['Big']);
    await head.update('deal', big.id, { amount: 950 });

    const theirs = await open(app, '/', { as: head });
    await theirs.link('Access').click();
    await theirs.button('Grant').click();
    await textOf(theirs.field('Permission set').locator('option[value]:not([value=""])')).toBe(
      'Viewer (viewer)',
    );
    await theirs.field('Permission set').selectOption('viewer');
    await pick(theirs, 'Member', 'Peer');
    await theirs.confirm('Grant');
    await textOf(theirs.getByRole('table', { name: 'Grants' })).toMatch(/Peer \S+ viewer/);
  });
});
