import type { Store } from '@objectsmith/driver-sql';
import { ORGANIZATIONS } from './tables.js';

/** The id of the organization with this id or slug. */
export async function organizationNamed(store: Store, name: string): Promise<string | undefined> {
  const organizations = store.table(ORGANIZATIONS);
  return ((await organizations.first({ id: name })) ?? (await organizations.first({ slug: name })))
    ?.id;
}

/** What an organization can be named by: its id and its slug. */
export async function namesOfOrganization(store: Store, id: string | undefined): Promise<string[]> {
  const organization = await store.table(ORGANIZATIONS).first({ id: id ?? '' });
  return organization ? [organization.id, organization.slug] : [];
}
