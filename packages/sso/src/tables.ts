import type { Powers } from '@objectsmith/core';
import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { SsoProvider } from '@objectsmith/spec';

const { label, text, flag, json, optional } = COLUMNS;

/** The addresses that an issuer publishes. */
export interface Endpoints {
  authorizationEndpoint: string;
  tokenEndpoint: string;
  jwksEndpoint: string;
  userInfoEndpoint?: string | undefined;
}

export const PROVIDERS = defineTable({
  name: 'sys_sso_provider',
  since: 11,
  columns: {
    /** What links, sessions and sign-ins name. Another issuer or client gets a new one, so it inherits none of them. */
    id: label(),
    providerId: label(),
    /** Null for one of the environment's. */
    organizationId: optional(label()),
    label: label(),
    issuer: text(),
    client: json<SsoProvider['oidcConfig']>(),
    /** Sealed. */
    clientSecret: text(),
    endpoints: json<Endpoints>(),
    domains: json<string[]>(),
    domainVerified: flag(),
    autoJoin: flag(),
    trustEmail: flag(),
    isRequired: flag(),
    /** The powers of those who have entered its secret. Null if the operator has. */
    ceiling: optional(json<Powers>()),
    createdAt: label(),
  },
  unique: [['providerId']],
  indexes: [['organizationId']],
});

export type ProviderRow = RowOf<typeof PROVIDERS>;

/** The domains that lead to an organization's provider. */
export const DOMAINS = defineTable({
  name: 'sys_sso_domain',
  since: 11,
  columns: { domain: label(), organizationId: label() },
  primaryKey: ['domain'],
  indexes: [['organizationId']],
});

/** Who is who: a provider's subject, and their account. */
export const LINKS = defineTable({
  name: 'sys_sso_link',
  since: 11,
  columns: {
    /** A hash of the provider's `id` and the subject. */
    id: label(),
    provider: label(),
    organizationId: optional(label()),
    userId: label(),
    /** Present if the account's holder made the link. It holds as long as their password does. */
    consent: optional(label()),
  },
  unique: [['provider', 'userId']],
  indexes: [['organizationId', 'userId'], ['userId']],
});
