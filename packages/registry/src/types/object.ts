import type { ObjectDefinition } from '@objectsmith/spec';
import { checkObject } from '../check/check-object.js';
import { deadEnds } from '../check/dead-ends.js';
import { longNumbersOfFields } from '../check/long-numbers.js';
import { definitionOf } from '../item-row.js';
import { objectReferences } from '../references/object-references.js';
import { onlyProblems, type TypeRules } from './type-rules.js';

export const objectRules: TypeRules<ObjectDefinition> = {
  references: objectReferences,
  check(declared, { row, registry }) {
    const object = registry.object(declared.name);
    const { problems } = onlyProblems(object && checkObject(object, registry));
    const ends = object ? deadEnds(row, object.definition, object, registry) : [];
    return { problems, warnings: [...ends, ...longNumbersOfFields(row, declared)] };
  },
  isIdle: () => false,
  reach(row) {
    const object = definitionOf(row, 'object');
    return object?.tenancy?.enabled === false ? 'is outside tenancy' : uniqueReach(object);
  },
  ownRecords: null,
};

/** A value that one tenant has taken would be refused to the others, and so be known to them. */
export function uniqueReach(
  declared: Pick<ObjectDefinition, 'fields' | 'indexes'> | undefined,
): string | undefined {
  const rules = [...Object.values(declared?.fields ?? {}), ...(declared?.indexes ?? [])];
  return rules.some(({ unique }) => unique === 'global')
    ? 'has a rule that is unique across organizations'
    : undefined;
}
