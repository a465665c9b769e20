import type { Store, Where } from '@objectsmith/driver-sql';
import { NOT_REMOVED, ORGANIZATIONS } from '@objectsmith/identity';
import { Refusal } from '../refusal.js';
import { PROVIDERS, type ProviderRow } from '../tables.js';

/** A provider, unless its organization is removed. */
export async function standingProvider(
  store: Store,
  where: Where<ProviderRow>,
): Promise<ProviderRow | undefined> {
  const provider = await store.table(PROVIDERS).first(where);
  const id = provider?.organizationId ?? null;
  return id === null || (await store.table(ORGANIZATIONS).first({ id })) ? provider : undefined;
}

/** The providers of the environment, the oldest first. */
export function sharedProviders(store: Store): Promise<ProviderRow[]> {
  return store.table(PROVIDERS).find({ organizationId: null }, { orderBy: ['createdAt', 'id'] });
}

/** The providers of some organizations. */
export function providersOf(
  store: Store,
  organizationId: string | readonly string[],
): Promise<ProviderRow[]> {
  return store
    .table(PROVIDERS)
    .find({ organizationId }, { matching: NOT_REMOVED, orderBy: ['id'] });
}

/** The provider of a sign-in that is under way. */
export async function demandProvider(store: Store, id: string): Promise<ProviderRow> {
  const provider = await standingProvider(store, { id });
  if (provider) return provider;
  throw new Refusal('invalid_state', 'Its provider has been replaced or removed.');
}
