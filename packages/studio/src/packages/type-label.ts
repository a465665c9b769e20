import { humanize } from '../text/words.js';
import { translate } from '../words/t.js';

/** What to call a type of item. */
export function typeLabel(type: string): string {
  return translate(humanize(type));
}
