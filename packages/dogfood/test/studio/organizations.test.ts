import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { setZone } from '../support/clock.js';
import { join, twoTenants } from '../support/tenants.js';

describeInBrowser('several organizations in Studio', async (open) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'group' } });
  await app.operator.createPackage({
    id: 'com.test.notes',
    objects: [
      {
        name: 'note',
        sharingModel: 'public_read',
        fields: { name: { type: 'text' }, reader: { type: 'user' }, day: { type: 'date' } },
      },
    ],
    permissions: [{ name: 'writer', objects: { note: { allowRead: true, allowCreate: true } } }],
  });
  const { a, b } = await twoTenants(app, ['writer']);
  const user = await app.member({ organizationId: a.id, role: 'admin' });
  await join(app, user, b.id, 'admin');

  it('keeps each window in its own organization, and offers only its people', async () => {
    const page = await open(app, '/data/note/new', { as: user });
    await page.field('Name').fill('Begun in a');
    const other = await page.beside('/');
    await other.choose('Organization: a', 'b');
    await other.button('Organization: b').waitFor();
    await page.comeBack();

    await page.button(/^Reader/).click();
    await textOf(page.getByRole('option')).toContain(a.member.email);
    await textOf(page.getByRole('option')).not.toContain(b.member.email);
    await page.keyboard.press('Escape');
    const [stream] = await Promise.all([
      page.waitForRequest('**/realtime?*'),
      page.button('Create').click(),
    ]);
    expect(stream.headers()).toMatchObject({ 'x-organization-id': a.id, 'x-user-id': user.id });
    await textOf(page.getByRole('region', { name: 'About this record' })).toContain(
      'Organization a',
    );
    // A mailed link names its organization.
    await other.goto(`${page.url()}?organization=${a.id}`);
    await other.button('Organization: a').waitFor();
    await page.goto(`${app.url}/access/invitations`);
    await page.button('Invite').click();
    await page.field('Email').fill(b.member.email);
    await page.button('Make the link').click();
    const link = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
    expect(await a.admin.get('/auth/organization/list-invitations')).toHaveLength(1);

    const guest = await open(app, link, { as: null });
    await guest.field('Your name').fill('Not new');
    await guest.field('Password').fill('not-their-password');
    await guest.button('Join').click();
    await textOf(guest.getByRole('main')).toMatch(/^Join a .*You have an account here/);
    await a.admin.ok('POST', '/auth/organization/withdraw-invitation', { email: b.member.email });
    await guest.reload();
    await textOf(guest.getByRole('heading')).toBe('This invitation is not open');
  });

  it("sets an organization's time zone, which a list's today then goes by", async () => {
    const { id } = await b.admin.create('note', { name: 'Fresh' });
    const page = await open(app, '/access/time-zone', { as: b.admin });
    await page.button('Change time zone').click();
    await page.field('Time zone').selectOption('Pacific/Kiritimati');
    await page.button('Save').click();
    await textOf(page.getByRole('main')).toContain('b is in Pacific/Kiritimati');

    // These two zones are never in the same day, so no browser's day would do for both.
    const filter = JSON.stringify([{ field: 'day', operator: 'equals', value: '{today}' }]);
    for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      await setZone(b.admin, timeZone);
      await b.admin.update('note', id, { day: new Date().toLocaleDateString('sv', { timeZone }) });
      await page.goto(`${app.url}/data/note?${new URLSearchParams({ filter })}`);
      await page.link('Fresh').waitFor();
    }
    await textOf(page.getByRole('main')).toContain('Day is today');
  });

  it('tells someone that they were removed, and keeps their name on their records', async () => {
    const leaver = await app.member({ organizationId: a.id, name: 'Lee Leaver', sets: ['writer'] });
    const { id } = await leaver.create('note', { name: 'By Lee' });
    const page = await open(app, '/', { as: leaver });
    await page.link(/^Note \d/).waitFor();
    await a.admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: leaver.email });
    await page.link('Note').click();
    await textOf(page.dialog).toContain('You are no longer a member of a');
    await page.button('Leave').click();
    await page.getByText('You are not a member of any organization').waitFor();

    const admin = await open(app, `/data/note/record/${id}`, { as: a.admin });
    await textOf(admin.getByRole('region', { name: 'About this record' })).toContain(
      'Owner Lee Leaver',
    );
  });
});
