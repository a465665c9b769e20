import { demandRole, ObjectsmithError, organizationActedOn } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { anySessionOf, type SignedIn } from '@objectsmith/identity';
import type { Context } from '../context.js';
import type { ProviderRow } from '../tables.js';
import { standingProvider } from './find-providers.js';

/** Refuses a caller who may not manage the providers of an organization, or with `null` the environment's. */
export function demandManager(
  { environment }: Context,
  caller: SignedIn,
  organizationId: string | null,
): void {
  anySessionOf(caller);
  if (caller.isOperator) return;
  if (organizationId === null) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      'Only the operator adds a provider for the whole environment. Give "organizationId".',
    );
  }
  demandRole(caller, organizationActedOn(environment.accessOf(caller), organizationId), 'admin');
}

/** A provider that the caller manages. Another tenant's answers as one that does not exist. */
export async function managedProvider(
  context: Context,
  store: Store,
  caller: SignedIn,
  providerId: string,
): Promise<ProviderRow> {
  const own = caller.isOperator
    ? undefined
    : organizationActedOn(context.environment.accessOf(caller), undefined);
  const provider = await standingProvider(store, { providerId, organizationId: own });
  if (!provider) {
    throw new ObjectsmithError('RESOURCE_NOT_FOUND', `You have no provider "${providerId}".`);
  }
  demandManager(context, caller, provider.organizationId);
  return provider;
}

/** Anyone can claim a domain, so its addresses lead to a provider only on the operator's word. */
export function demandVerifier({ isOperator }: SignedIn): void {
  if (isOperator) return;
  throw new ObjectsmithError('PERMISSION_DENIED', 'Only the operator verifies a domain.');
}

/** Nobody requires a provider that would shut them out before they know that it works. */
export function demandWayIn(caller: SignedIn, organizationId: string | null): void {
  const role = caller.memberships.find((each) => each.organizationId === organizationId)?.role;
  if (caller.isOperator || role === 'owner' || caller.confinedTo === organizationId) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    'Sign in through the provider before you require it, or ask an owner.',
  );
}
