import type { Store } from '@objectsmith/driver-sql';

/** The id of the organization with this id or slug. */
export async function organizationNamed(store: Store, name: string): Promise<string | undefined> {
  const organizations = store.table('organization');
  return ((await organizations.first({ id: name })) ?? (await organizations.first({ slug: name })))
    ?.id;
}
