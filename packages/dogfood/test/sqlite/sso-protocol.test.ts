import { generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, afterEach, expect, it, onTestFinished } from 'vitest';
import { bootShared } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { freePort } from '../support/free-port.js';
import { caller } from '../support/http.js';
import { begin, CLIENT, comeBack, listen, person, startIssuers } from '../support/sso.js';

const issuers = await startIssuers();
afterAll(issuers.stop);
afterEach(() => Object.assign(issuers, { instead: {}, published: {} }));
const issuer = `${issuers.url}/one`;
const env = { OS_SSO_ISSUERS: `${issuer}/`, OS_CORS_ORIGINS: 'https://app.example' };
const app = await bootShared({ env });

const register = (providerId, more = {}) =>
  app.operator.send('POST', '/auth/sso/register', {
    ...{ providerId, issuer, domain: 'x.example', oidcConfig: CLIENT },
    ...more,
  });
const update = (changes) =>
  app.operator.ok('POST', '/auth/sso/update-provider', { providerId: 'one', ...changes });
await register('one');
await register('two');

let people = 0;
async function away(claims = {}, options = {}, body = {}) {
  const { url, cookie } = await begin(app.anonymous, { providerId: 'one', ...body });
  const said = person(`user${++people}@x.example`, claims);
  return { cookie, address: await issuers.authorize(url, said, options) };
}
async function signIn(...input) {
  const { address, cookie } = await away(...input);
  return comeBack(app, address, cookie);
}

it('takes only an ID token that the issuer has signed for this sign-in', async () => {
  const { privateKey } = await generateKeyPair('ES256');
  const signed = (alg, key) => (payload) =>
    new SignJWT(payload).setProtectedHeader({ alg }).sign(key);
  const both = [CLIENT.clientId, 'another'];
  const cases = {
    'another key': [{}, { sign: signed('ES256', privateKey) }],
    'the client secret': [{}, { sign: signed('HS256', Buffer.from(CLIENT.clientSecret)) }],
    'no signature': [{}, { sign: (payload) => new UnsecuredJWT(payload).encode() }],
    'no token': [{}, { sign: () => 'text' }],
    'another issuer': [{ iss: `${issuers.url}/two` }],
    'another audience': [{ aud: 'another' }],
    'two audiences': [{ aud: both }],
    'another party': [{ aud: both, azp: 'another' }],
    'another nonce': [{ nonce: 'another' }],
    'no nonce': [{ nonce: undefined }],
    expired: [{ exp: Math.floor(Date.now() / 1000) - 60 }],
    'no expiry': [{ exp: undefined }],
    'no subject': [{ sub: '' }],
    "another's user info": [{ email: undefined }, { userInfo: person('other@x.example') }],
  };
  for (const [name, input] of Object.entries(cases)) {
    expect([name, (await signIn(...input)).location]).toEqual([
      name,
      `${app.url}/sign-in?error=invalid_token`,
    ]);
  }
  expect((await signIn({ aud: both, azp: CLIENT.clientId })).outcome).toBe('in');
});

it('takes an address only with word that it is verified', async () => {
  const outcome = async (...input) => (await signIn(...input)).outcome;
  const userInfo = { sub: 'info', email: 'info@x.example' };
  expect(await outcome({ email: undefined })).toBe('email_not_found');
  expect(await outcome({ email_verified: undefined })).toBe('email_not_verified');
  // The token's word is not about the address in the user info.
  expect(await outcome({ sub: 'info', email: undefined }, { userInfo })).toBe('email_not_verified');
  await update({ trustEmail: true });
  expect(await outcome({ email_verified: undefined })).toBe('in');
  expect(await outcome({ email_verified: 'false' })).toBe('email_not_verified');
  expect(await outcome({ sub: 'info', email: undefined }, { userInfo })).toBe('in');
});

it('takes a state once, from its own browser, for its own provider, and for a quarter of an hour', async () => {
  const outcome = async ({ address, cookie }) => (await comeBack(app, address, cookie)).outcome;
  const [mine, theirs] = [await away(), await away()];
  const forged = `${mine.cookie.split('=')[0]}=${theirs.cookie.split('=')[1]}`;
  for (const cookie of ['', theirs.cookie, forged]) {
    expect(await outcome({ ...mine, cookie })).toBe('invalid_state');
  }
  const both = { ...mine, cookie: `${mine.cookie}; ${theirs.cookie}` };
  expect([await outcome(both), await outcome(both)]).toEqual(['in', 'invalid_state']);

  for (const [from, to, expected] of [
    ['/one?', '/two?', 'invalid_state'],
    ['code=', 'iss=https://else.example&code=', 'invalid_state'],
    ['code=', 'error=access_denied&x=', 'access_denied'],
    ['code=', 'error=server_error&x=', 'provider_failed'],
  ]) {
    const { address, cookie } = await away();
    expect(await outcome({ address: address.replace(from, to), cookie })).toBe(expected);
  }
  const late = await away({ exp: 2e10 });
  const session = await signIn();
  setClock(Date.now() + 16 * 60_000);
  expect(await outcome(late)).toBe('invalid_state');
  await session.get('/auth/get-session');
  setClock(Date.now() + 24 * 3_600_000);
  expect(await session.verdict('GET', '/keys')).toBe('401 UNAUTHENTICATED');
});

it('sends a browser on only to this server and its trusted origins', async () => {
  const { host } = new URL(app.url);
  for (const address of [
    ...['https://else.example', '//else.example', '/\\else.example', '/\t/else.example'],
    ...[`http://${host}@else.example`, 'javascript:alert(1)', `blob:${app.url}/x`],
  ]) {
    for (const key of ['callbackURL', 'errorCallbackURL']) {
      await expect(away({}, {}, { [key]: address })).rejects.toThrow('has to be a path');
    }
  }
  const landing = async (body, claims = {}) => (await signIn(claims, {}, body)).location;
  expect(await landing({ callbackURL: '/.//else.example' })).toBe(`${app.url}//else.example`);
  expect(await landing({ callbackURL: 'https://app.example/ü' })).toBe(
    'https://app.example/%C3%BC',
  );
  expect(await landing({ errorCallbackURL: '/x?a=1' }, { nonce: '' })).toBe(
    `${app.url}/x?a=1&error=invalid_token`,
  );
});

it('finds a provider by its domain, and limits how many sign-ins a client begins', async () => {
  await app.restart({ env: { ...env, OS_RATE_LIMIT: 'on' } });
  onTestFinished(() => app.restart());
  const start = (domain) => begin(app.anonymous, { domain, loginHint: 'ann' });
  expect((await start('X.example')).url).toContain('login_hint=ann');
  for (let count = 1; count < 120; count++) {
    await expect(start('y.example')).rejects.toThrow('No single sign-on');
  }
  await expect(start('x.example')).rejects.toThrow('RATE_LIMITED');
});

it('works behind a proxy with https, with a cookie that no other host can set', async () => {
  const [base, port] = ['https://desk.example', String(await freePort())];
  const local = `http://127.0.0.1:${port}`;
  await app.restart({ env: { ...env, OS_PORT: port, OS_BASE_URL: base } });
  onTestFinished(() => app.restart());
  const { url, cookie } = await begin(
    caller(() => local),
    { providerId: 'one' },
  );
  expect(cookie).toMatch(/^__Host-/);
  const address = await issuers.authorize(url, person('proxied@x.example'));
  const answer = await comeBack(app, address.replace(base, local), cookie);
  expect(answer).toMatchObject({ outcome: 'in', location: `${base}/done` });
});

it('calls no address but those of the issuers that the operator has allowed', async () => {
  const calls = [];
  const elsewhere = await listen((request, response) => response.end(void calls.push(request.url)));
  onTestFinished(elsewhere.stop);
  const refusal = async (more) => (await register('three', more)).body.error?.message;
  issuers.calls.length = 0;
  for (const address of [elsewhere.url, `${issuers.url}/two`, `${issuer}/../two`, 'one']) {
    expect(await refusal({ issuer: address })).toContain('OS_SSO_ISSUERS');
  }
  expect(issuers.calls).toEqual([]);
  expect(await refusal({ oidcConfig: { ...CLIENT, jwksEndpoint: `${issuer}/mine` } })).toContain(
    'not the address that the issuer publishes',
  );
  for (const key of ['token_endpoint', 'jwks_uri', 'userinfo_endpoint']) {
    issuers.published = { [key]: elsewhere.url };
    expect(await refusal()).toContain(`${elsewhere.host}. This server's operator has to list`);
  }
  issuers.published = { authorization_endpoint: 'javascript:alert(1)' };
  expect(await refusal()).toContain('without https');
  issuers.published = { issuer: `${issuers.url}/two` };
  expect(await refusal()).toContain('calls itself');
  issuers.published = { padding: 'x'.repeat(1_100_000) };
  expect(await refusal()).toContain('larger than 1 MB');
  issuers.published = {};

  const redirect = (response) => response.writeHead(307, { location: elsewhere.url }).end();
  issuers.instead = { 'openid-configuration': redirect };
  expect(await refusal()).toContain('answered 307');
  for (const step of ['token', 'keys', 'me']) {
    issuers.instead = { [step]: redirect };
    expect((await signIn({ email: undefined })).outcome).toBe('provider_failed');
  }
  issuers.instead = {};
  expect(calls).toEqual([]);

  await update({ oidcConfig: { clientSecret: 'wrong' } });
  expect((await signIn()).outcome).toBe('provider_failed');
  await update({ oidcConfig: { ...CLIENT, tokenEndpointAuthentication: 'client_secret_post' } });
  expect((await signIn()).outcome).toBe('in');

  // A second host takes the operator's word too, and that is asked for at each call.
  await app.restart({ env: { ...env, OS_SSO_HOSTS: elsewhere.host } });
  issuers.published = { jwks_uri: `${elsewhere.url}/keys` };
  await update({ oidcConfig: {} });
  await signIn();
  await app.restart();
  expect([(await signIn()).outcome, calls]).toEqual(['provider_failed', ['/keys']]);
  await app.restart({ env: {} });
  await expect(signIn()).rejects.toThrow('OS_SSO_ISSUERS');
  expect((await app.anonymous.get('/auth/sso/choices')).providers).toEqual([]);
  await expect(app.restart({ env: { OS_SSO_ISSUERS: 'http://id.example' } })).rejects.toThrow(
    'OS_SSO_ISSUERS: Expected https',
  );
});
