import {
  bracedWord,
  fieldTraits,
  issueAt,
  parseDateToken,
  unknownDateToken,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import { followLookups, targetsIn } from '../references/follow-lookups.js';
import type { Reference } from '../references/reference.js';
import type { Registry } from '../registry.js';
import { fieldOf } from '../resolved-object.js';

/** The code of a word in braces that is no token. An item that was stored with such a fault may keep it. */
export const UNKNOWN_TOKEN = 'unknown_token';

/** The words in braces that an item gives for dates, and that are no tokens. `isOther` says which mean something else. */
export function dateTokenIssues(
  item: ItemKey,
  references: Iterable<Reference>,
  registry: Registry,
  isOther: (word: string) => boolean = () => false,
): Issue[] {
  return followLookups([...references], targetsIn(registry)).flatMap(
    ({ target, field = '', option, path }) => {
      const word = bracedWord(option);
      if (word === undefined || parseDateToken(option) || isOther(word)) return [];
      const object = registry.object(target.name);
      const found = object && fieldOf(object, field);
      return found && fieldTraits(found).calendar
        ? issueAt(item, path, UNKNOWN_TOKEN, unknownDateToken(word))
        : [];
    },
  );
}
