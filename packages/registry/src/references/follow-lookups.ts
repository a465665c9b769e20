import type { Registry } from '../registry.js';
import { fieldMeant, leadsTo, lookupTarget } from '../steps.js';
import type { Reference } from './reference.js';

/** The object that a field points at, where a reference names one that is a lookup. */
export type TargetOf = (lookup: Reference) => string | undefined;

/** The targets that lookups have in a registry, where they may have the names that `rename` gives. */
export function targetsIn(
  registry: Registry,
  rename?: (reference: Reference) => string | undefined,
): TargetOf {
  return (lookup) => {
    const object = lookupTarget(registry, lookup.target.name);
    return leadsTo(object && fieldMeant(object, rename?.(lookup) ?? lookup.field ?? ''));
  };
}

/** Gives each reference behind a lookup its target. What lies behind another kind of field is a key of its value, and names nothing. */
export function followLookups(
  references: readonly Reference[],
  targetOf: TargetOf,
): readonly Reference[] {
  function followed(reference: Reference): Reference | undefined {
    if (!reference.behind) return reference;
    const lookup = followed(reference.behind);
    const name = lookup && targetOf(lookup);
    return name === undefined ? undefined : { ...reference, target: { type: 'object', name } };
  }
  return references.some(({ behind }) => behind)
    ? references.flatMap((reference) => followed(reference) ?? [])
    : references;
}
