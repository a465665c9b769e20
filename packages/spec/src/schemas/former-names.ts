// Studio's bundle holds this file, so it imports nothing.

/** The names that an object, a field or an option declares it has had, oldest first. */
export function formerNamesOf({ renamedFrom = [] }: { renamedFrom?: string | string[] }): string[] {
  return [renamedFrom].flat();
}

/** The `renamedFrom` that declares some names. */
export function renamedFromOf(names: string[]): string | string[] | undefined {
  return names.length > 1 ? names : names[0];
}
