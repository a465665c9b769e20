import type { SsoProvider } from '@objectsmith/spec';
import { redirectUriOf, type Context } from '../context.js';
import type { ProviderRow } from '../tables.js';

/** A provider without its secret. */
export function shown(context: Context, provider: ProviderRow): SsoProvider {
  const { providerId, label, issuer, organizationId, domainVerified, autoJoin } = provider;
  return {
    ...{ providerId, label, issuer, organizationId, domainVerified, autoJoin },
    domain: provider.domains.join(','),
    redirectURI: redirectUriOf(context, providerId),
    oidcConfig: provider.client,
    trustEmail: provider.trustEmail,
    required: provider.isRequired,
  };
}
