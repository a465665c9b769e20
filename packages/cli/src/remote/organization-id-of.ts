/** The id of the organization with a slug, among some. Anything else is taken for an id. */
export function organizationIdOf(
  name: string,
  known: readonly { id: string; slug: string }[],
): string {
  return known.find(({ slug }) => slug === name)?.id ?? name;
}
