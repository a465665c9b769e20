import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { twoTenants } from '../support/tenants.js';
import { removeOrganization } from '../support/traces.js';

describeInBrowser('removal in Studio', async (open) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  await app.operator.save('object', { name: 'note', fields: { reader: { type: 'user' } } });
  const { a, b } = await twoTenants(app);
  const owner = await app.member({ organizationId: a.id, role: 'owner' });
  const note = await owner.create('note', { owner_id: a.member.id, reader: a.member.id });

  it('lets an owner deactivate and erase a member, and delete the organization', async () => {
    const page = await open(app, '/access/members', { as: owner });
    const [members, { email }] = [page.getByRole('table', { name: 'Members' }), a.member];
    await page.choose(`More for ${email}`, 'Deactivate');
    await page.confirm('Deactivate');
    await textOf(members).toContain('Deactivated');

    await page.choose(`More for ${email}`, 'Erase');
    await page.field('Hand their records to').selectOption(a.admin.id);
    await page.field('Leave Note: Reader empty').check();
    await textOf(page.dialog).toContain('Note: Reader 0 1');
    expect(await page.button('Erase').isDisabled()).toBe(true);
    await page.field('Name').fill(email);
    await page.audit('erase-member');
    const mend = await page.loseAnswers('**/erase-user?*');
    await page.button('Erase').dblclick();
    await page.dialog.getByRole('alert').waitFor();
    await mend();
    await page.confirm('Erase');
    await textOf(members).not.toContain(email);
    expect(await owner.read('note', note.id)).toMatchObject({ owner_id: a.admin.id, reader: null });

    await page.link('Removal').click();
    await page.button('Delete organization').click();
    await textOf(page.dialog).toMatch(/restore it until .* Note 1 It has 3 members.* 2 accounts/);
    await page.field('Name').fill('b');
    expect(await page.button('Delete').isDisabled()).toBe(true);
    await page.field('Name').fill('a');
    await page.audit('delete-organization');
    await page.route('**/delete?force=true', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await page.button('Delete').dblclick();
    await page.dialog.getByRole('alert').waitFor();
    await page.button('Delete').click();
    await page.getByText('You are not a member of any organization').waitFor();
  });

  it('lets the operator restore one, and erase another', async () => {
    for (const { id } of [a, b]) await removeOrganization(app.operator, id);
    const page = await open(app, '/access/removal');
    await page.button('Restore a').dblclick();
    await page.button('Restore a').waitFor({ state: 'detached' });
    await page.button('Erase b').click();
    await page.field('Name').fill('b');
    await page.confirm('Erase');
    await page.getByText('No organization is removed').waitFor();
    expect(await owner.query('note')).toHaveLength(1);
    expect(app.sql('select slug from sys_organization order by 1')).toEqual([
      { slug: 'a' },
      { slug: 'default' },
    ]);
  });
});
