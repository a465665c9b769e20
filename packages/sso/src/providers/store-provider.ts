import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { SESSIONS } from '@objectsmith/identity';
import { ANY_DOMAIN } from '@objectsmith/spec';
import { DOMAINS, LINKS, PROVIDERS, type ProviderRow } from '../tables.js';

const ENVIRONMENT_PROVIDERS = 10;

/** Stores a provider, in place of the one that it was `before`. The transaction has the turn at `identity`. */
export async function storeProvider(
  transaction: Transaction,
  provider: ProviderRow,
  before?: ProviderRow,
): Promise<void> {
  const { providerId, organizationId, domains } = provider;
  if (before) await dropProvider(transaction, before, before.id === provider.id);
  const providers = transaction.table(PROVIDERS);
  if (await providers.first({ providerId })) {
    throw conflict(`The id "${providerId}" is taken. Choose another.`);
  }
  const siblings = await providers.count({ organizationId });
  if (organizationId === null) {
    if (provider.isRequired) throw invalid("Only an organization's provider can be required.");
    if (siblings >= ENVIRONMENT_PROVIDERS) {
      throw conflict(`The environment has at most ${ENVIRONMENT_PROVIDERS} providers.`);
    }
  } else {
    if (siblings > 0) throw conflict('The organization has a provider already. Change that one.');
    if (domains.includes(ANY_DOMAIN)) throw invalid("Name the organization's own domains.");
    if (provider.domainVerified) {
      const taken = await transaction.table(DOMAINS).first({ domain: domains });
      if (taken) throw conflict(`${taken.domain} is verified for another organization.`);
      await transaction
        .table(DOMAINS)
        .insert(domains.map((domain) => ({ domain, organizationId })));
    }
  }
  await providers.insert([provider]);
}

/** Deletes a provider. Unless it `returns` as the same, its links and sessions end. */
export async function dropProvider(
  transaction: Transaction,
  { id, organizationId }: ProviderRow,
  returns = false,
): Promise<void> {
  await transaction.table(PROVIDERS).delete({ id });
  if (organizationId !== null) await transaction.table(DOMAINS).delete({ organizationId });
  if (returns) return;
  await transaction.table(LINKS).delete({ provider: id });
  await transaction.table(SESSIONS).delete({ providerId: id });
}

const conflict = (message: string): ObjectsmithError =>
  new ObjectsmithError('RESOURCE_CONFLICT', message);

const invalid = (message: string): ObjectsmithError =>
  new ObjectsmithError('INVALID_REQUEST', message);
