import { finderOf, type Sought } from '../search/search-pattern.js';

const KEPT_FINDERS = 500;

/** A shorter text is searched without a report of its effort. */
const SHORT = 1000;

/**
 * The SQL function `finds` of `better-sqlite3`, which takes a text and what is sought as JSON. It tells
 * `effort` of a long text before it starts on it.
 */
export function findsFunction(
  effort: (steps: number) => void,
): (text: unknown, sought: unknown) => number {
  const finders = new Map<unknown, (text: string) => boolean>();
  return (text, sought) => {
    if (typeof text !== 'string') return 0;
    if (text.length > SHORT) effort(text.length * String(sought).length);
    let finds = finders.get(sought);
    if (!finds) {
      if (finders.size >= KEPT_FINDERS) finders.clear();
      finders.set(sought, (finds = finderOf(JSON.parse(String(sought)) as Sought)));
    }
    return Number(finds(text));
  };
}
