import { expect, it } from 'vitest';
import { bootShared, PASSWORD } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { join, organization } from '../support/tenants.js';

describeInBrowser('access in Studio', async (open) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  await app.operator.createPackage({
    id: 'com.test.notes',
    objects: [{ name: 'note', sharingModel: 'public_read', fields: { name: { type: 'text' } } }],
    permissions: [{ name: 'reader', objects: { note: { allowRead: true } } }],
  });
  const [north, south] = [await organization(app, 'north'), await organization(app, 'south')];

  it('invites someone, grants them a set, explains it, and removes them', async () => {
    const page = await open(app, '/access', {
      as: await app.member({ organizationId: north, role: 'admin' }),
    });
    await textOf(page.getByRole('table', { name: 'Members' })).toMatch(/You \S+ Admin/);
    await page.link('Invitations').click();
    await page.button('Invite').click();
    await page.field('Email').fill('new@example.com');
    await page.button('Make the link').click();
    const link = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
    const guest = await open(app, link, { as: null });
    await page.confirm('Done');
    await guest.getByRole('heading', { name: 'Join north' }).waitFor();
    await guest.audit('join');
    await guest.field('Your name').fill('Newcomer');
    await guest.field('Password').fill(PASSWORD);
    await guest.button('Join').click();
    await guest.getByText('Nothing to open yet').waitFor();
    const late = await open(app, link, { as: null });
    await late.getByRole('heading', { name: 'This invitation is not open' }).waitFor();
    expect(await late.field('Password').count()).toBe(0);

    await page.link('Members').click();
    await page.link('Explain the access of Newcomer').click();
    await page.field('Object').selectOption('note');
    await textOf(page.getByRole('table', { name: 'Layers' })).toMatch(
      /Object permission Denies .*lacks allowRead/,
    );
    await page.link('Grants').click();
    await page.button('Grant').click();
    await page.button(/^Member/).click();
    await page.getByRole('option', { name: 'Newcomer' }).click();
    await page.field('Permission set').selectOption('reader');
    await page.confirm('Grant');
    await textOf(page.getByRole('table', { name: 'Grants' })).toContain(
      'Newcomer new@example.com reader',
    );
    await page.goBack();
    await textOf(page.getByRole('table', { name: 'Layers' })).toMatch(
      /Object permission Grants .*\[reader\]/,
    );

    await page.link('Members').click();
    await page.button('Remove Newcomer').click();
    await page.confirm('Remove');
    expect(await (await app.signIn('new@example.com')).get('/auth/organization/list')).toEqual([]);
  });

  it('switches organization, makes a key there, and loses no edit when the session ends', async () => {
    const user = await app.member({ organizationId: north, role: 'admin' });
    await user.create('note', { name: 'In the north' });
    await join(app, user, south, 'admin');
    const page = await open(app, '/data/note', { as: user });
    await page.link('In the north').waitFor();
    await page.choose('Organization: north', 'south');
    await page.link('Note 0 records').click();

    await page.link('New record').click();
    await page.field('Name').fill('In the south');
    await page.context().clearCookies();
    await page.button('Create').click();
    await page.field('Password').fill(PASSWORD);
    await page.confirm('Sign in');
    await page.button('Create').click();
    await page.link('Edit').waitFor();

    await page.choose(/^Account/, 'API keys');
    await page.button('New key').click();
    await page.field('Name').fill('Sync');
    await page.button('Create').click();
    const key = app.as(await page.getByRole('textbox', { name: 'Your new key' }).inputValue());
    await page.confirm('Done');
    expect(await key.query('note')).toMatchObject([
      { name: 'In the south', organization_id: south },
    ]);
    await page.button('Revoke Sync').click();
    await page.confirm('Revoke');
    expect(await key.verdict('GET', '/data/note')).toBe('401 UNAUTHENTICATED');

    await page.choose(/^Account/, 'Sign out');
    await page.field('Email').waitFor();
    await page.goto(`${app.url}/sign-in?next=//elsewhere.invalid/`);
    await page.field('Email').fill(user.email);
    await page.field('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByText('There is nothing at this address').waitFor();
    expect(new URL(page.url()).origin).toBe(app.url);
  });
});
