import { z } from 'zod';
import { ANY_DOMAIN } from './any-domain.js';

export const SsoProviderIdSchema = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9_-]{0,62}$/,
    'The id of a provider holds up to 63 lower-case letters, digits, "-" and "_"',
  );

const DOMAIN = /^(?=.{1,253}$)[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;

/** Domains with commas between them. It gives them as a list. */
export const SsoDomainsSchema = z
  .string()
  .max(2000, { abort: true })
  .transform((text) => [...new Set(text.split(',').map((each) => each.trim().toLowerCase()))])
  .refine(
    (domains) => domains.every((each) => each === ANY_DOMAIN || DOMAIN.test(each)),
    'Expected domains with commas between them, as in example.com,example.org',
  );

const CredentialSchema = z
  .string()
  .trim()
  .min(1)
  .regex(/^\P{C}*$/u, 'It cannot hold a line break or a control character');

const AuthenticationSchema = z.enum(['client_secret_basic', 'client_secret_post']);

export const OidcConfigSchema = z.strictObject({
  clientId: CredentialSchema.max(255),
  clientSecret: CredentialSchema.max(2000),
  /** `openid` is always asked for. By default, `email` and `profile` too. */
  scopes: z
    .array(z.string().regex(/^[!#-[\]-~]{1,200}$/, 'A scope holds no spaces or quotes'))
    .max(20)
    .optional(),
  /** By default, the first of these that the issuer supports. */
  tokenEndpointAuthentication: AuthenticationSchema.optional(),
  pkce: z.literal(true, 'PKCE cannot be switched off').optional(),
  /** The addresses are read from the issuer. One that is given here has to be the same. */
  discoveryEndpoint: z.string().optional(),
  authorizationEndpoint: z.string().optional(),
  tokenEndpoint: z.string().optional(),
  jwksEndpoint: z.string().optional(),
  userInfoEndpoint: z.string().optional(),
});

export type OidcConfig = z.infer<typeof OidcConfigSchema>;

/** A provider as its managers see it. */
export const SsoProviderSchema = z.object({
  providerId: z.string(),
  label: z.string(),
  issuer: z.string(),
  domain: z.string(),
  /** Whether an address in its domains leads to it at the sign-in. The operator says so. */
  domainVerified: z.boolean(),
  /** `null` for one of the environment's. */
  organizationId: z.string().nullable(),
  /** What the issuer has to be told. */
  redirectURI: z.string(),
  oidcConfig: z.object({
    clientId: z.string(),
    scopes: z.array(z.string()),
    tokenEndpointAuthentication: AuthenticationSchema,
  }),
  autoJoin: z.boolean(),
  trustEmail: z.boolean(),
  required: z.boolean(),
});

export type SsoProvider = z.infer<typeof SsoProviderSchema>;

/** An entry in the audit of providers. */
export const SsoEventSchema = z.object({
  id: z.string(),
  kind: z.enum(['added', 'changed', 'removed']),
  /** As the change left it or, if it was removed, as it last stood. */
  provider: SsoProviderSchema,
  /** Which of its keys changed, and `clientSecret` or `endpoints` if those did. */
  changed: z.array(z.string()),
  /** A name. Null for someone who is erased. */
  actor: z.string().nullable(),
  createdAt: z.string(),
});

export type SsoEvent = z.infer<typeof SsoEventSchema>;

/** Why a single sign-on ended without a session. The browser gets it as `?error=`. */
export type SsoFailure =
  | 'invalid_state'
  | 'access_denied'
  | 'provider_failed'
  | 'invalid_token'
  | 'email_not_found'
  | 'email_not_verified'
  | 'domain_not_allowed'
  | 'email_does_not_match'
  | 'not_invited'
  | 'account_not_linked'
  | 'user_deactivated';
