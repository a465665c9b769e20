import { isWalled } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import { ORGANIZATIONS } from '@objectsmith/identity';

/** The id of the organization that a stranger comes to: under a wall the one whose slug they give, and else the only one. */
export async function organizationVisited(
  { tenancy }: Environment,
  slug: string | undefined,
  store: Store,
): Promise<string | undefined> {
  if (!isWalled(tenancy.posture)) return tenancy.defaultOrganizationId;
  return (await store.table(ORGANIZATIONS).first({ slug: slug ?? '' }))?.id;
}
