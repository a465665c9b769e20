import { issueAt, type Issue, type ItemKey } from '@objectsmith/spec';
import { followLookups, targetsIn } from '../references/follow-lookups.js';
import type { Reference } from '../references/reference.js';
import type { Registry } from '../registry.js';
import { missing } from './check-references.js';

/** What some of an item's references name that does not exist. For a type that reports this itself, having marked them `isInferred`. */
export function unknownNames(
  item: ItemKey,
  references: Iterable<Reference>,
  registry: Registry,
): Issue[] {
  const names = [...references].filter(({ option }) => option === undefined);
  return followLookups(names, targetsIn(registry)).flatMap((reference) => {
    const fault = missing(reference, registry);
    return fault === undefined ? [] : issueAt(item, reference.path, 'unknown_reference', fault);
  });
}
