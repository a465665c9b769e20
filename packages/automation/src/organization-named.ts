import type { Session } from '@objectsmith/driver-sql';

/** The id of the organization with this id or slug. */
export async function organizationNamed(
  session: Session,
  name: string,
): Promise<string | undefined> {
  const organizations = session.table('organization');
  return ((await organizations.first({ id: name })) ?? (await organizations.first({ slug: name })))
    ?.id;
}
