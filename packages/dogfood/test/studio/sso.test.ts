import { generateKeyPairSync } from 'node:crypto';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { afterAll, expect, it } from 'vitest';
import { bootShared, PASSWORD } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { CLIENT, listen } from '../support/sso.js';
import { organization } from '../support/tenants.js';

const LOGIN = '<form method="post"><label>Who <input name="who"></label><button>Go</button></form>';

/** A certified provider, with a sign-in page that asks only for a name. It tells the address in the user info alone. */
function openIdProvider(issuer, appUrl) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: ['acme', 'staff'].map((name) => ({
      client_id: name,
      client_secret: CLIENT.clientSecret,
      redirect_uris: [`${appUrl}/api/v1/auth/sso/callback/${name}`],
    })),
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['only for this test'] },
    pkce: { required: () => true },
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: sub, email: `${sub}@acme.example`, email_verified: true }),
    }),
  });
  const callback = provider.callback();
  return async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return callback(request, response);
    if (request.method === 'GET') {
      return response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN);
    }
    const accountId = new URLSearchParams(await text(request)).get('who');
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const granted = { login: { accountId }, consent: { grantId: await grant.save() } };
    const result = accountId ? granted : { error: 'access_denied' };
    return provider.interactionFinished(request, response, result);
  };
}

describeInBrowser('single sign-on in Studio', async (open) => {
  const issuer = await listen((request, response) => handle(request, response));
  afterAll(issuer.stop);
  const app = await bootShared({
    env: { OS_TENANCY_POSTURE: 'isolated', OS_SSO_ISSUERS: issuer.url },
  });
  const handle = openIdProvider(issuer.url, app.url);
  const organizationId = await organization(app, 'acme');
  const member = (name, role = 'member') =>
    app.member({ organizationId, role, name, email: `${name}@acme.example` });
  const [owner, ann] = [await member('olga', 'owner'), await member('ann')];

  async function atProvider(page, who) {
    await page.field('Who').fill(who);
    await page.button('Go').click();
  }
  async function afresh(page, path) {
    await page.context().clearCookies();
    await page.goto(app.url + path);
  }

  it('lets an owner add a provider, and members sign in through it', async () => {
    const page = await open(app, '/access/single-sign-on', { as: owner });
    await page.button('Add provider').click();
    expect(await page.field('Redirect address').inputValue()).toBe(
      `${app.url}/api/v1/auth/sso/callback/acme`,
    );
    await page.field('Name').fill('Acme ID');
    await page.field('Issuer').fill(`${issuer.url}/other`);
    await page.field('Client ID').fill('acme');
    await page.field('Client secret').fill(CLIENT.clientSecret);
    await page.field('Email domains').fill('acme.example');
    await page.button('Save').click();
    await textOf(page.getByRole('alert')).toContain('may not call that issuer');
    await page.field('Issuer').fill(issuer.url);
    await page.audit('sso-provider-dialog');
    await page.confirm('Save');
    const hers = await open(app, '/', { as: ann });
    await hers.link('Notifications').waitFor();
    await page.button('Edit Acme ID').click();
    await page.field('Require it of everyone but owners').check();
    await page.confirm('Save');
    const link = new URL(await page.field('Sign-in link').inputValue());
    await page.getByText('Provider Acme ID changed').waitFor();
    await page.audit('sso-providers');
    await hers.link('Notifications').click();
    await textOf(hers.dialog).toContain('acme now requires single sign-on');
    await hers.audit('sso-now-required');

    await afresh(page, '/access/keys');
    await page.button('Use single sign-on').click();
    expect(await page.content()).not.toContain('Acme ID');
    await page.field('Work email or organization').fill(ann.email);
    await page.button('Continue').click();
    await textOf(page.getByRole('alert')).toContain('No single sign-on is set up');
    await page.field('Work email or organization').fill('Acme');
    await page.button('Continue').click();
    await atProvider(page, '');
    await textOf(page.getByRole('alert')).toContain('The sign-in was cancelled');
    await page.button('Use single sign-on').click();
    await page.field('Work email or organization').fill('acme');
    await page.button('Continue').click();
    await atProvider(page, 'ann');
    await page.button('New key').waitFor();
    await page.button(/^Account: ann/).click();
    await textOf(page.getByRole('menuitem')).toMatch(
      /^API keys \| Language \| (Verify your address \| )?Sign out$/,
    );

    await afresh(page, link.pathname + link.search);
    await page.button('Continue with single sign-on').click();
    await atProvider(page, 'newcomer');
    await page.button(/^Account: newcomer/).waitFor();
    await page.link('Notifications').waitFor();

    // Her password now leads only to the provider.
    await afresh(page, '/sign-in');
    await page.field('Email').fill(ann.email);
    await page.field('Password').fill(PASSWORD);
    await page.button('Sign in').click();
    await page.button('Continue with Acme ID').waitFor();
    await page.audit('sso-required');
    await page.button('Continue with Acme ID').click();
    await atProvider(page, 'ann');
    await page.link('Notifications').waitFor();
    await textOf(page.locator('main')).not.toContain('single sign-on');

    await afresh(page, link.pathname + link.search);
    await page.button('Continue with single sign-on').click();
    await atProvider(page, 'olga');
    await page.link('Access').click();
    await page.link('Removal').click();
    await textOf(page.locator('main')).toContain('To delete it, sign in with your password.');
    expect(await page.button('Delete organization').count()).toBe(0);
  });

  it("lets someone who is invited join through the environment's provider", async () => {
    await owner.send('POST', '/auth/sso/delete-provider', { providerId: 'acme' });
    await app.operator.ok('POST', '/auth/sso/register', {
      ...{ providerId: 'staff', label: 'Staff ID', issuer: issuer.url, domain: 'acme.example' },
      oidcConfig: { ...CLIENT, clientId: 'staff' },
    });
    const email = 'new@acme.example';
    const { id } = await owner.ok('POST', '/auth/organization/invite-member', { email });
    const page = await open(app, '/sign-in?error=account_not_linked', { as: null });
    await page.button('Continue with Staff ID').waitFor();
    await page.audit('sso-sign-in');
    await page.goto(`${app.url}/join#${new URLSearchParams({ invitationId: id, email })}`);
    await page.button('Continue with Staff ID').dblclick();
    await atProvider(page, 'new');
    await page.button('Join').click();
    await page.choose(/^Account: new/, 'Single sign-on');
    await page.button('Continue with Staff ID').waitFor();
    await page.audit('sso-connections');
    const { members } = await owner.get('/auth/organization/list-members');
    expect(members.map(({ user }) => user.email)).toContain(email);
  });
});
