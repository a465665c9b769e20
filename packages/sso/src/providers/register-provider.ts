import { newId } from '@objectsmith/engine';
import { existingOrganization, type SignedIn } from '@objectsmith/identity';
import { ANY_DOMAIN, type RouteBody } from '@objectsmith/spec';
import type { Context } from '../context.js';
import { discover } from '../issuer/discover.js';
import type { ProviderRow } from '../tables.js';
import { auditChange } from './audit.js';
import { demandManager, demandVerifier, demandWayIn } from './authority.js';
import { powersOf } from './powers.js';
import { storeProvider } from './store-provider.js';

export function scopesOf(asked: readonly string[] = ['email', 'profile']): string[] {
  return [...new Set(['openid', ...asked])];
}

/** Adds a provider, once its issuer has answered. */
export async function registerProvider(
  context: Context,
  caller: SignedIn,
  { providerId, organizationId: named, oidcConfig, ...body }: RouteBody<'registerSsoProvider'>,
): Promise<ProviderRow> {
  const organizationId = named ?? null;
  demandManager(context, caller, organizationId);
  if (body.domainVerified) demandVerifier(caller);
  if (body.required) demandWayIn(caller, organizationId);
  const { issuer, endpoints, authentication } = await discover(
    context.issuers,
    body.issuer,
    oidcConfig,
  );
  const id = newId();
  const provider: ProviderRow = {
    ...{ id, providerId, organizationId, issuer, endpoints },
    label: body.label ?? providerId,
    client: {
      clientId: oidcConfig.clientId,
      scopes: scopesOf(oidcConfig.scopes),
      tokenEndpointAuthentication: oidcConfig.tokenEndpointAuthentication ?? authentication,
    },
    clientSecret: context.cipher.seal(oidcConfig.clientSecret, id),
    domains: body.domain,
    domainVerified: body.domainVerified ?? caller.isOperator,
    autoJoin: body.autoJoin ?? !body.domain.includes(ANY_DOMAIN),
    trustEmail: body.trustEmail ?? false,
    isRequired: body.required ?? false,
    ceiling: powersOf(context, caller, organizationId),
    createdAt: new Date().toISOString(),
  };
  await context.identity.directory.change(async (transaction) => {
    if (organizationId !== null) await existingOrganization(transaction, organizationId);
    await storeProvider(transaction, provider);
    await auditChange(context, transaction, caller, 'added', provider);
  });
  return provider;
}
