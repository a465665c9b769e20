import { expect, it } from 'vitest';
import { bootShared, PASSWORD } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { enrol, phoneOf, requireFactor } from '../support/second-factor.js';
import { organization } from '../support/tenants.js';

describeInBrowser('the second factor in Studio', async (open) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });

  /** Goes through the setup as its user would, up to the code. */
  async function setUp(page, isThorough = false) {
    await page.button('Set up a second factor').click();
    await page.field('Password').fill(PASSWORD);
    await page.button('Continue').dblclick();
    const backupCodes = (await page.field('Backup codes').inputValue()).split('\n');
    if (isThorough) await page.audit('factor-backup-codes');
    await page.button('I have saved them').click();
    await page.getByRole('img', { name: 'Your key as a QR code' }).waitFor();
    if (isThorough) await page.audit('factor-scan');
    const key = (await page.dialog.locator('code').innerText()).replaceAll(' ', '');
    const phone = phoneOf(`otpauth://totp/Studio?secret=${key}`);
    // Its user has been to their authenticator app.
    await page.comeBack();
    await page.field('Code').fill(phone.code());
    if (isThorough) {
      const lose = (route) => route.fetch().then(() => route.abort());
      await page.route('**/verify-totp', lose, { times: 1 });
      await page.button('Turn on').click();
      await textOf(page.dialog).toContain('The server cannot be reached');
    }
    await page.confirm('Turn on');
    return { ...phone, backupCodes };
  }

  it('sets it up, requires it, signs in with it, and signs a device out', async () => {
    const admin = await app.member({ organizationId: await organization(app, 'a'), role: 'admin' });
    const page = await open(app, '/access/second-factor', { as: admin });
    await page.button('Require it').click();
    expect(await page.button('Require it').isDisabled()).toBe(true);
    await page.link('Set up').click();
    const phone = await setUp(page, true);
    await textOf(page.getByRole('main')).toContain('10 backup codes are left.');

    await page.link('Access').click();
    await page.link('Second factor').click();
    await page.button('Require it').click();
    await page.confirm('Require it');
    await textOf(page.getByRole('main')).toContain('Required 1 member has none.');
    await page.audit('factor-rule');

    await page.context().clearCookies();
    await page.goto(`${app.url}/account`);
    await page.field('Email').fill(admin.email);
    await page.field('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.field('Code').fill(phone.wrong(1)[0]);
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('alert')).toContain('That code is wrong');
    await page.audit('factor-sign-in');
    await page.field('Email').fill('colleague@example.com');
    await page.field('Code').waitFor({ state: 'detached' });
    await page.field('Email').fill(admin.email);
    await page.field('Code').fill(phone.code());
    await page.button('Sign in').dblclick();

    const devices = page.getByRole('table', { name: 'Devices' }).locator('tbody tr');
    await textOf(devices).toMatch(/^Chrome, Linux This device 127\.0\.0\.1 [^|]+\| Chrome, Linux /);
    await page.audit('factor-account');
    await page.button('Sign out Chrome, Linux').click();
    await page.confirm('Sign out');
    expect(await devices.count()).toBe(1);

    // A session that ends under an open screen takes a code too.
    await page.context().clearCookies();
    await page.comeBack();
    await page.field('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.field('Code').fill(phone.backupCodes[0]);
    await page.confirm('Sign in');
    await textOf(page.getByRole('main')).toContain('9 backup codes are left.');

    // This browser has passed, so a lock does not keep it out.
    const now = new Date().toISOString();
    app.sql(
      `update sys_second_factor set guesses = 20, guessed_at = '${now}' where user_id = '${admin.id}'`,
    );
    await page.context().clearCookies({ name: /session/ });
    await page.reload();
    await page.field('Email').fill(admin.email);
    await page.field('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.field('Code').fill(phone.code());
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('main')).toContain('too many wrong codes. If that was not you');
    await page.audit('factor-locked');
  });

  it('holds a member until they have one, on an open screen and at the door', async () => {
    const organizationId = await organization(app, 'b');
    const admin = await app.member({ organizationId, role: 'admin' });
    const member = await app.member({ organizationId });
    await enrol(admin);
    const page = await open(app, '/account', { as: member });
    await page.button('Set up a second factor').waitFor();
    await requireFactor(admin);
    await page.comeBack();
    await textOf(page.dialog).toContain('Your organization requires a second factor');
    await page.button('Leave').click();
    await page.getByRole('heading', { level: 1, name: /requires a second factor/ }).waitFor();
    await page.audit('factor-held');
    const phone = await setUp(page);
    await page.button(/^Account: /).waitFor();

    // As after a single sign-on, which brings no code.
    app.sql(`update sys_session set second_factor = null where user_id = '${member.id}'`);
    await requireFactor(admin, false);
    await page.reload();
    await page.field('Code').fill(phone.code());
    await page.keyboard.press('Enter');
    await page.button(/^Account: /).waitFor();
  });

  it('drops a setup that another window has overtaken', async () => {
    const member = await app.member();
    const page = await open(app, '/account', { as: member });
    await page.button('Set up a second factor').click();
    await page.field('Password').fill(PASSWORD);
    await page.button('Continue').click();
    await page.button('I have saved them').click();
    const [{ value }] = await page.context().cookies();
    const phone = await enrol(app.as(decodeURIComponent(value)));
    await page.field('Code').fill(phone.wrong(1)[0]);
    await page.button('Turn on').click();
    await textOf(page.dialog).toContain('If you have begun another setup since');
    await page.comeBack();
    await page.button('Turn off').waitFor();
    expect(await page.dialog.count()).toBe(0);
  });

  it('asks someone who is invited for their code', async () => {
    const guest = await app.member();
    const phone = await enrol(guest);
    const organizationId = await organization(app, 'c');
    const { email } = guest;
    const { id } = await app.operator.ok('POST', '/auth/organization/invite-member', {
      organizationId,
      email,
    });
    const page = await open(app, `/join#invitationId=${id}&email=${email}`, { as: null });
    await page.button('I have an account').click();
    await page.field('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.field('Code').fill(phone.code());
    await page.keyboard.press('Enter');
    await page.button('Organization: c').waitFor();
  });
});
