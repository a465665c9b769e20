import { ObjectsmithError } from '@objectsmith/core';
import type { OidcConfig, SsoProvider } from '@objectsmith/spec';
import { z } from 'zod';
import type { Endpoints } from '../tables.js';
import { bare, type AllowedIssuers } from './allowed-issuers.js';

const AddressSchema = z.string().regex(/^[!-~]{1,2000}$/);

const DocumentSchema = z.object({
  issuer: AddressSchema,
  authorization_endpoint: AddressSchema,
  token_endpoint: AddressSchema,
  jwks_uri: AddressSchema,
  userinfo_endpoint: AddressSchema.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).optional(),
});

export interface Discovered {
  /** As the issuer spells it, and so as its tokens will. */
  issuer: string;
  endpoints: Endpoints;
  authentication: SsoProvider['oidcConfig']['tokenEndpointAuthentication'];
}

/** Reads what an issuer publishes about itself. No address of a caller's choosing is ever called. */
export async function discover(
  issuers: AllowedIssuers,
  issuer: string,
  given: Partial<OidcConfig>,
): Promise<Discovered> {
  const url = `${bare(issuer)}/.well-known/openid-configuration`;
  const document = await issuers.read(issuer, 'configuration', { url }, DocumentSchema);
  if (bare(document.issuer) !== bare(issuer)) {
    throw new ObjectsmithError(
      'SSO_PROVIDER_FAILED',
      `The issuer calls itself ${document.issuer}. Use that address.`,
    );
  }
  const called = {
    tokenEndpoint: document.token_endpoint,
    jwksEndpoint: document.jwks_uri,
    userInfoEndpoint: document.userinfo_endpoint,
  };
  for (const address of Object.values(called)) if (address) issuers.hostFor(issuer, address);
  issuers.demandSecure(document.authorization_endpoint);

  const endpoints = { ...called, authorizationEndpoint: document.authorization_endpoint };
  for (const [key, published] of Object.entries({ ...endpoints, discoveryEndpoint: url })) {
    if ((given[key as keyof OidcConfig] ?? published) === published) continue;
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `"${key}" is not the address that the issuer publishes. Leave it out.`,
    );
  }
  const takesBasic =
    document.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
  return {
    issuer: document.issuer,
    endpoints,
    authentication: takesBasic ? 'client_secret_basic' : 'client_secret_post',
  };
}
