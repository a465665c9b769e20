import {
  authorizationCodeRequest,
  createAuthorizationURL,
  parseStringBoolean,
  verifyProviderIdToken,
} from 'better-auth/oauth2';
import { createLocalJWKSet, decodeJwt, type JWTPayload } from 'jose';
import { z } from 'zod';
import type { Person } from '../accounts/address-of.js';
import { redirectUriOf, type Context } from '../context.js';
import { Refusal } from '../refusal.js';
import type { Attempt } from '../sign-in/attempts.js';
import type { ProviderRow } from '../tables.js';

// This file brings in better-auth and jose, so it is loaded on first use.

const TokensSchema = z.object({ id_token: z.string(), access_token: z.string() });
const KeysSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })).max(100) });
const ClaimsSchema = z.looseObject({ sub: z.string().min(1) });

/** Where a browser signs in. */
export async function authorizationUrl(
  context: Context,
  { providerId, client, endpoints }: ProviderRow,
  { state, codeVerifier, nonce }: Attempt,
  loginHint: string | undefined,
): Promise<string> {
  const url = await createAuthorizationURL({
    id: providerId,
    options: { clientId: client.clientId },
    authorizationEndpoint: endpoints.authorizationEndpoint,
    redirectURI: redirectUriOf(context, providerId),
    scopes: client.scopes,
    ...{ state, codeVerifier, nonce, loginHint },
  });
  return url.href;
}

/** Trades a code for whom the issuer says that it stands for. No token is kept. */
export async function identify(
  context: Context,
  provider: ProviderRow,
  attempt: Attempt,
  code: string,
): Promise<Person> {
  const { issuer, endpoints } = provider;
  const tokens = await redeem(context, provider, attempt, code);
  let claims = await verified(context, provider, attempt, tokens.id_token);
  // By the standard, an issuer may tell the address only here.
  const isWhole = claims.email !== undefined && claims.email_verified !== undefined;
  if (!isWhole && endpoints.userInfoEndpoint !== undefined) {
    const headers = { authorization: `Bearer ${tokens.access_token}` };
    const call = { url: endpoints.userInfoEndpoint, headers };
    const more = await context.issuers.read(issuer, 'user info', call, ClaimsSchema);
    if (more.sub !== claims.sub) {
      throw new Refusal('invalid_token', 'The user info is of another subject than the ID token.');
    }
    // An address and its `email_verified` come from one source.
    if (more.email !== undefined) {
      const email_verified = claims.email_verified === false ? false : more.email_verified;
      claims = { ...claims, ...more, email_verified };
    }
  }
  const { sub: subject, email, name, email_verified: said } = claims;
  const isVerified = said === undefined ? undefined : parseStringBoolean(said) === true;
  return { subject, email, name, isVerified };
}

async function redeem(
  context: Context,
  { id, providerId, issuer, client, endpoints, ...provider }: ProviderRow,
  { codeVerifier }: Attempt,
  code: string,
): Promise<z.infer<typeof TokensSchema>> {
  const clientSecret = context.cipher.open(provider.clientSecret, id);
  if (clientSecret instanceof Error) {
    throw new Refusal(
      'provider_failed',
      'Its client secret was stored under another OS_SECRET. Enter it again.',
    );
  }
  const { body, headers } = await authorizationCodeRequest({
    code,
    codeVerifier,
    redirectURI: redirectUriOf(context, providerId),
    options: { clientId: client.clientId, clientSecret },
    tokenEndpointAuth: { method: client.tokenEndpointAuthentication },
  });
  const call = { url: endpoints.tokenEndpoint, headers, body: body.toString() };
  return context.issuers.read(issuer, 'tokens', call, TokensSchema);
}

/** The keys are read for each sign-in, so a new one works at once, and a withdrawn one stops. */
async function verified(
  { issuers }: Context,
  { providerId, issuer, client: { clientId }, endpoints }: ProviderRow,
  { nonce }: Attempt,
  token: string,
): Promise<z.infer<typeof ClaimsSchema>> {
  const keys = await issuers.read(issuer, 'keys', { url: endpoints.jwksEndpoint }, KeysSchema);
  // A token for several audiences has to say which of them asked for it.
  const verifyClaims = ({ aud, azp }: JWTPayload): boolean =>
    azp === undefined ? [aud].flat().length === 1 : azp === clientId;
  const idToken = { jwks: createLocalJWKSet(keys), issuer, audience: clientId, verifyClaims };
  const claims =
    (await verifyProviderIdToken({ id: providerId, idToken }, token, nonce)) &&
    ClaimsSchema.safeParse(decodeJwt(token)).data;
  if (claims) return claims;
  throw new Refusal(
    'invalid_token',
    "The ID token's signature, issuer, audience, nonce or expiry is wrong. Check both clocks.",
  );
}
