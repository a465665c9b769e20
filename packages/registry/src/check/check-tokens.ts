import { remember, resultType } from '@objectsmith/core';
import {
  bracedWord,
  fieldTraits,
  issueAt,
  parseDateToken,
  sourceOf,
  unknownDateToken,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import { followLookups, targetsIn } from '../references/follow-lookups.js';
import type { Reference } from '../references/reference.js';
import type { Registry } from '../registry.js';
import type { ResolvedField } from '../resolved-object.js';
import { lookupTarget, stepsOf } from '../steps.js';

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
      return givesDate(target.name, [field], registry)
        ? issueAt(item, path, UNKNOWN_TOKEN, unknownDateToken(word))
        : [];
    },
  );
}

/** Whether a path ends at a date or a datetime, which a formula or a roll-up may work out. */
export function givesDate(
  start: string,
  names: readonly string[],
  registry: Registry,
  known = new Map<ResolvedField, boolean>(),
): boolean {
  const first = registry.object(start);
  const step =
    first && stepsOf(names, first, (name) => lookupTarget(registry, name))[names.length - 1];
  if (!step) return false;
  const { object, field } = step;
  return remember(known, field, () => {
    // A field that leads back to itself ends here.
    known.set(field, false);
    const { calendar, filledBy } = fieldTraits(field);
    const { expression, summaryOperations: summary } = field;
    if (filledBy === 'rollup' && summary?.field && summary.function !== 'count') {
      return givesDate(summary.object, [summary.field], registry, known);
    }
    if (filledBy !== 'expression' || expression === undefined) return calendar !== null;
    const type = resultType(sourceOf(expression), (path) =>
      givesDate(object.name, path, registry, known) ? 'timestamp' : 'dyn',
    );
    return type === 'timestamp';
  });
}
