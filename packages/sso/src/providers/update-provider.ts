import { exceeds, ObjectsmithError } from '@objectsmith/core';
import { newId } from '@objectsmith/engine';
import type { SignedIn } from '@objectsmith/identity';
import { ANY_DOMAIN, type RouteBody } from '@objectsmith/spec';
import type { Context } from '../context.js';
import { bare } from '../issuer/allowed-issuers.js';
import { discover, type Discovered } from '../issuer/discover.js';
import type { ProviderRow } from '../tables.js';
import { auditChange, changedSettings } from './audit.js';
import { demandVerifier, demandWayIn, managedProvider } from './authority.js';
import { powersOf, unite } from './powers.js';
import { scopesOf } from './register-provider.js';
import { storeProvider } from './store-provider.js';

type Changes = RouteBody<'updateSsoProvider'>;

/** Changes a provider. Its issuer is asked only about the connection, so the rest can be changed while that is down. */
export async function updateProvider(
  context: Context,
  caller: SignedIn,
  changes: Changes,
): Promise<ProviderRow> {
  const { directory } = context.identity;
  const { providerId, issuer, oidcConfig, domainVerified } = changes;
  const seen = await managedProvider(context, directory.reader, caller, providerId);
  if (domainVerified) demandVerifier(caller);
  if (changes.required) demandWayIn(caller, seen.organizationId);
  const discovered =
    (issuer ?? oidcConfig) === undefined
      ? undefined
      : await discover(context.issuers, issuer ?? seen.issuer, oidcConfig ?? {});

  return directory.change(async (transaction) => {
    const before = await managedProvider(context, transaction, caller, providerId);
    const domains = changes.domain ?? before.domains;
    const staysVerified =
      before.domainVerified &&
      (caller.isOperator || domains.every((each) => before.domains.includes(each)));
    const opensToAll = domains.includes(ANY_DOMAIN) && !before.domains.includes(ANY_DOMAIN);
    const provider: ProviderRow = {
      ...before,
      ...(discovered && connectionOf(context, caller, before, changes, discovered)),
      label: changes.label ?? before.label,
      domains,
      domainVerified: domainVerified ?? staysVerified,
      autoJoin: changes.autoJoin ?? (before.autoJoin && !opensToAll),
      trustEmail: changes.trustEmail ?? before.trustEmail,
      isRequired: changes.required ?? before.isRequired,
    };
    const powers = powersOf(context, caller, before.organizationId);
    if (provider.trustEmail && !before.trustEmail && exceeds(provider.ceiling, powers)) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'This provider opens accounts that may do more than you. Ask whoever set it up to trust unverified addresses.',
      );
    }
    await storeProvider(transaction, provider, before);
    const changed = changedSettings(context, before, provider);
    if (changed.length > 0) {
      await auditChange(context, transaction, caller, 'changed', provider, changed);
    }
    return provider;
  });
}

/** With another issuer or client it is another provider, which gets neither the old secret nor the old trust. */
function connectionOf(
  context: Context,
  caller: SignedIn,
  before: ProviderRow,
  { oidcConfig = {} }: Changes,
  { issuer, endpoints, authentication }: Discovered,
): Partial<ProviderRow> {
  const { clientId = before.client.clientId, clientSecret, scopes } = oidcConfig;
  const isSame = bare(issuer) === bare(before.issuer) && clientId === before.client.clientId;
  const client = {
    clientId,
    scopes: scopesOf(scopes ?? before.client.scopes),
    tokenEndpointAuthentication:
      oidcConfig.tokenEndpointAuthentication ??
      (isSame ? before.client.tokenEndpointAuthentication : authentication),
  };
  if (clientSecret === undefined) {
    if (isSame) return { issuer, endpoints, client };
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Another issuer or client needs its client secret too.',
    );
  }
  const id = isSame ? before.id : newId();
  const powers = powersOf(context, caller, before.organizationId);
  return {
    ...{ id, issuer, endpoints, client },
    clientSecret: context.cipher.seal(clientSecret, id),
    ceiling: isSame ? unite(before.ceiling, powers) : powers,
  };
}
