import { z } from 'zod';
import { EmailSchema, SlugSchema } from '../schemas/identity.js';
import {
  OidcConfigSchema,
  SsoDomainsSchema,
  SsoEventSchema,
  SsoProviderIdSchema,
  SsoProviderSchema,
} from '../schemas/sso.js';
import { StorableTextSchema, SuccessSchema, type Route } from './route.js';

const MANAGERS = ['manage_users', 'manage_org_users'] as const;
const NAMED = { providerId: SsoProviderIdSchema };
const AddressSchema = z.string().trim().min(1).max(4000);

const SettingsSchema = z.strictObject({
  issuer: AddressSchema,
  domain: SsoDomainsSchema,
  /** What its button says. */
  label: StorableTextSchema.trim().min(1).max(100).optional(),
  /** Only the operator may send it. */
  domainVerified: z.boolean().optional(),
  /** Whether anyone in its domains gets an account, without an invitation. By default they do, unless the domain is `*`. */
  autoJoin: z.boolean().optional(),
  /** Whether an address counts when the issuer sends no `email_verified`. */
  trustEmail: z.boolean().optional(),
  /** Whether the organization is closed to sessions that began in another way. */
  required: z.boolean().optional(),
});

const WAYS_BACK = { callbackURL: AddressSchema, errorCallbackURL: AddressSchema.optional() };
const DepartureSchema = z.object({ url: z.string(), redirect: z.literal(true) });
const ChoiceSchema = SsoProviderSchema.pick({ providerId: true, label: true });

export const SSO_ROUTES = {
  registerSsoProvider: {
    method: 'POST',
    path: '/auth/sso/register',
    summary: "Adds an organization's OpenID Connect provider, or one of the environment's.",
    access: MANAGERS,
    scope: 'never',
    body: SettingsSchema.extend({
      ...NAMED,
      organizationId: StorableTextSchema.optional(),
      oidcConfig: OidcConfigSchema,
    }),
    response: SsoProviderSchema,
  },
  listSsoProviders: {
    method: 'GET',
    path: '/auth/sso/providers',
    summary: "Lists an organization's provider and, for the operator, the environment's.",
    access: MANAGERS,
    scope: 'never',
    query: z.object({ organizationId: StorableTextSchema.optional() }),
    response: z.object({
      providers: z.array(SsoProviderSchema),
      /** A provider's redirect address is this, and its id. */
      redirectBase: z.string(),
      /** The latest 50 changes to them, and to those that are gone. */
      events: z.array(SsoEventSchema),
    }),
  },
  updateSsoProvider: {
    method: 'POST',
    path: '/auth/sso/update-provider',
    summary: 'Changes a provider. Another issuer or client ends its sessions.',
    access: MANAGERS,
    scope: 'never',
    body: SettingsSchema.partial().extend({
      ...NAMED,
      oidcConfig: OidcConfigSchema.partial().optional(),
    }),
    response: SsoProviderSchema,
  },
  deleteSsoProvider: {
    method: 'POST',
    path: '/auth/sso/delete-provider',
    summary: 'Removes a provider, and ends its sessions.',
    access: MANAGERS,
    scope: 'never',
    body: z.object(NAMED),
    response: SuccessSchema,
  },
  getSsoChoices: {
    method: 'GET',
    path: '/auth/sso/choices',
    summary: "Says what a sign-in page can offer. It names no tenant's provider.",
    access: 'public',
    scope: 'any',
    response: z.object({
      providers: z.array(ChoiceSchema),
      /** Whether there are others, which an address or a slug leads to. */
      hasOthers: z.boolean(),
    }),
  },
  signInSso: {
    method: 'POST',
    path: '/auth/sign-in/sso',
    summary: 'Begins a single sign-on: it sets a cookie, and says where the browser is to go.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    body: z
      .object({
        ...WAYS_BACK,
        providerId: SsoProviderIdSchema.optional(),
        organizationSlug: SlugSchema.optional(),
        email: EmailSchema.optional(),
        domain: StorableTextSchema.trim().toLowerCase().min(1).max(253).optional(),
        /** Whom the issuer's page is to suggest. By default, `email`. */
        loginHint: StorableTextSchema.max(254).optional(),
      })
      .refine(
        (body) =>
          (body.providerId ?? body.organizationSlug ?? body.email ?? body.domain) !== undefined,
        'Give "providerId", "organizationSlug", "email" or "domain"',
      ),
    response: DepartureSchema,
  },
  ssoCallback: {
    method: 'GET',
    path: '/auth/sso/callback/:providerId',
    summary: 'Where the provider sends the browser back. It opens the session, and redirects.',
    access: 'public',
    scope: 'any',
    status: 302,
    query: z.object({
      state: z.string().optional(),
      code: z.string().optional(),
      iss: z.string().optional(),
      error: z.string().optional(),
    }),
    response: z.null(),
  },
  listSsoConnections: {
    method: 'GET',
    path: '/auth/sso/connections',
    summary: 'Lists the providers that the caller can connect their account to.',
    access: 'user',
    scope: 'never',
    response: z.object({
      connections: z.array(
        ChoiceSchema.extend({
          organizationName: z.string().nullable(),
          /** Whether its organization is closed to this session. */
          required: z.boolean(),
        }),
      ),
    }),
  },
  connectSso: {
    method: 'POST',
    path: '/auth/sso/connect',
    summary:
      "Begins a single sign-on that lets the provider open the caller's account from now on.",
    access: 'user',
    scope: 'never',
    receipt: 'none',
    body: z.object({ ...NAMED, ...WAYS_BACK }),
    response: DepartureSchema,
  },
} as const satisfies Record<string, Route>;
