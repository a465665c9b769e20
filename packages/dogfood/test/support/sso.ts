import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

export const CLIENT = { clientId: 'objectsmith', clientSecret: 'the+client/secret' };

/** Listens on loopback. The caller stops it. */
export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const stop = () => void server.close().closeAllConnections();
  return { host, url: `http://${host}`, stop };
}

/**
 * Issuers that say whatever a test tells them to, one at each path. They check the client's secret and PKCE, and leave a
 * code good for ever, so that only the server stands in the way of a replay. `instead` answers some steps in their place.
 */
export async function startIssuers() {
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  const keys = [await exportJWK(publicKey)];
  const grants = new Map();
  const steps = {
    'openid-configuration': (issuer) => ({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      userinfo_endpoint: `${issuer}/me`,
      ...issuers.published,
    }),
    keys: () => ({ keys }),
    me: (_issuer, { headers }) => grants.get(headers.authorization.slice(7)).userInfo,
    async token(_issuer, request) {
      const form = new URLSearchParams(await text(request));
      const { asked, token } = grants.get(form.get('code'));
      const basic = `${asked.client_id}:${encodeURIComponent(CLIENT.clientSecret)}`;
      const challenge = createHash('sha256').update(form.get('code_verifier')).digest('base64url');
      const isRight =
        (request.headers.authorization === `Basic ${btoa(basic)}` ||
          form.get('client_secret') === CLIENT.clientSecret) &&
        challenge === asked.code_challenge &&
        form.get('redirect_uri') === asked.redirect_uri;
      return isRight ? { id_token: token, access_token: form.get('code') } : undefined;
    },
  };
  const server = await listen(async (request, response) => {
    const [, realm, ...rest] = request.url.split('/');
    const step = rest.at(-1);
    issuers.calls.push(request.url);
    if (await issuers.instead[step]?.(response)) return;
    const answer = await steps[step](`${server.url}/${realm}`, request);
    response.writeHead(answer ? 200 : 401, { 'content-type': 'application/json' });
    response.end(JSON.stringify(answer));
  });
  const issuers = {
    ...server,
    calls: [],
    instead: {},
    published: {},
    /** Plays the sign-in at an authorization URL, and gives the address that the browser is sent back to. */
    async authorize(url, claims, { sign = undefined, userInfo = { sub: claims.sub } } = {}) {
      const asked = Object.fromEntries(new URL(url).searchParams);
      const iat = Math.floor(Date.now() / 1000);
      const payload = {
        ...{ iss: url.split('/authorize')[0], aud: asked.client_id, nonce: asked.nonce },
        ...{ iat, exp: iat + 300, ...claims },
      };
      const token = await (sign?.(payload) ??
        new SignJWT(payload).setProtectedHeader({ alg: 'ES256' }).sign(privateKey));
      const code = randomUUID();
      grants.set(code, { asked, token, userInfo });
      return `${asked.redirect_uri}?code=${code}&state=${asked.state}`;
    },
  };
  return issuers;
}

/** The claims of someone whose address is verified. */
export const person = (email, more = {}) => ({ sub: email, email, email_verified: true, ...more });

/** Begins a sign-in, and gives what the browser then holds. */
export async function begin(api, body, path = '/auth/sign-in/sso') {
  const answer = await api.send('POST', path, { callbackURL: '/done', ...body });
  if (answer.status !== 200) throw new Error(JSON.stringify(answer.body));
  return { url: answer.body.url, cookie: answer.headers.getSetCookie()[0].split(';')[0] };
}

/** Opens the callback. `outcome` is the error that the browser is sent on with, or "in" with a session. */
export async function comeBack(app, address, cookie) {
  const { headers } = await fetch(address, { redirect: 'manual', headers: { cookie } });
  const location = headers.get('location');
  const token = /session_token=([^;]+)/.exec(headers.get('set-cookie') ?? '')?.[1];
  const outcome = token ? 'in' : new URL(location).searchParams.get('error');
  return { ...app.as(token), outcome, location };
}

/** Puts rows into the tables of single sign-on, for a member's organization. No issuer is needed. */
export function leaveProvider(app, { id, organizationId }, mark) {
  const issuer = `https://id.${mark}.example`;
  const client = { clientId: mark, scopes: [], tokenEndpointAuthentication: 'client_secret_basic' };
  app.sql(`insert into sys_sso_provider (id, provider_id, organization_id, label, issuer, client, client_secret,
    endpoints, domains, domain_verified, auto_join, trust_email, is_required, created_at)
    values ('${mark}', '${mark}', '${organizationId}', '${mark}', '${issuer}', '${JSON.stringify(client)}', '',
    '{}', '["${mark}.example"]', 1, 0, 0, 0, '2026')`);
  app.sql(`insert into sys_sso_domain values ('${mark}.example', '${organizationId}')`);
  app.sql(`insert into sys_sso_link (id, provider, organization_id, user_id)
    values ('${mark}', '${mark}', '${organizationId}', '${id}')`);
}
