import { ObjectsmithError } from '@objectsmith/core';
import { ORGANIZATIONS } from '@objectsmith/identity';
import { ANY_DOMAIN, type RouteBody } from '@objectsmith/spec';
import { domainOf } from '../accounts/address-of.js';
import type { Context } from '../context.js';
import { sharedProviders, standingProvider } from '../providers/find-providers.js';
import { DOMAINS, type ProviderRow } from '../tables.js';

type Named = Pick<RouteBody<'signInSso'>, 'providerId' | 'organizationSlug' | 'email' | 'domain'>;

/** The provider that a sign-in asks for. The answer never depends on whether an address has an account. */
export async function chooseProvider(context: Context, named: Named): Promise<ProviderRow> {
  const provider = await lookUp(context, named);
  if (provider) return provider;
  throw new ObjectsmithError(
    'RESOURCE_NOT_FOUND',
    'No single sign-on is set up for that. Ask an administrator for the sign-in link.',
  );
}

async function lookUp(
  context: Context,
  { providerId, organizationSlug: slug, email = '', domain = domainOf(email) }: Named,
): Promise<ProviderRow | undefined> {
  const { reader } = context.identity.directory;
  if (providerId !== undefined) return standingProvider(reader, { providerId });
  if (slug !== undefined) {
    const organization = await reader.table(ORGANIZATIONS).first({ slug });
    return organization && standingProvider(reader, { organizationId: organization.id });
  }
  const claim = await reader.table(DOMAINS).first({ domain });
  const own = claim && (await standingProvider(reader, { organizationId: claim.organizationId }));
  if (own) return own;
  const shared = (await sharedProviders(reader)).filter((each) => each.domainVerified);
  return (
    shared.find(({ domains }) => domains.includes(domain)) ??
    shared.find(({ domains }) => domains.includes(ANY_DOMAIN))
  );
}
