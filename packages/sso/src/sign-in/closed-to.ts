import type { Principal } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { SessionRow } from '@objectsmith/identity';
import { PROVIDERS } from '../tables.js';

/** The organizations that require a provider which did not open this session. Owners stay free to mend a broken one. */
export async function closedTo(
  store: Store,
  session: SessionRow,
  { isOperator, memberships }: Principal,
): Promise<string[]> {
  const bound = memberships.filter(({ role }) => role !== 'owner');
  if (isOperator || bound.length === 0) return [];
  const required = await store
    .table(PROVIDERS)
    .find(
      { organizationId: bound.map((each) => each.organizationId), isRequired: true },
      { only: ['id', 'organizationId'] },
    );
  return required.flatMap(({ id, organizationId }) =>
    id === session.providerId ? [] : (organizationId ?? []),
  );
}
