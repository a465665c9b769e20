const SHOWN = 12;

/** The start of a list, and how much is left out. */
export function firstFew(items: readonly string[], count = SHOWN): string[] {
  return items.length > count
    ? [...items.slice(0, count), `and ${items.length - count} more`]
    : [...items];
}
