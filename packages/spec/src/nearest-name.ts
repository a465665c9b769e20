import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.js';

/** ` Did you mean "x"?` when one of the known names is a near miss, else nothing. */
export function didYouMean(given: string, known: Iterable<string>): string {
  if (given.length > LIMITS.nameLength) return '';
  let best: string | undefined;
  let bound = Math.min(3, Math.ceil(given.length / 3)) + 1;
  for (const name of known) {
    const edits = distance(given.toLowerCase(), name.toLowerCase());
    if (edits < bound) [best, bound] = [name, edits];
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
