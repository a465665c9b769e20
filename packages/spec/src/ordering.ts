/** A comparison for `sort`, by a text of each member. It goes by code unit, so no locale changes it. */
export function by<Member>(textOf: (member: Member) => string): (a: Member, b: Member) => number {
  return (a, b) => (textOf(a) < textOf(b) ? -1 : 1);
}

/** Compares by name. */
export const byName = by<{ name: string }>(({ name }) => name);

/** Compares the entries of a map by their keys. */
export const byKey = by<readonly [string, unknown]>(([key]) => key);
