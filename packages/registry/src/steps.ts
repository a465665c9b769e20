import { fieldTraits, isList, USER_DEFINITION, USER_OBJECT } from '@objectsmith/spec';
import type { Registry } from './registry.js';
import {
  fieldOf,
  resolveObject,
  type ResolvedField,
  type ResolvedObject,
} from './resolved-object.js';

/** What an expression calls its record's master, unless a field has that name. */
export const PARENT = 'parent';

const USER = resolveObject(USER_DEFINITION, null);

/** One field on a path, with the object that has it. */
export interface Step<Holder extends ResolvedObject = ResolvedObject> {
  object: Holder;
  field: ResolvedField;
}

/** An object that a lookup may point at. */
export function lookupTarget(registry: Registry, name: string): ResolvedObject | undefined {
  return name === USER_OBJECT ? USER : registry.object(name);
}

/** The field that an expression means by a name. */
export function fieldMeant(object: ResolvedObject, name: string): ResolvedField | undefined {
  if (object.name === USER_OBJECT && name !== 'id') return object.fields.get(name);
  const field = fieldOf(object, name);
  if (field ?? name !== PARENT) return field;
  return [...object.fields.values()].find((each) => fieldTraits(each).isOwned);
}

/** The object that a path gets to through a field. A list leads to no one record. */
export function leadsTo(field: ResolvedField | undefined): string | undefined {
  return field && !isList(field) ? field.reference : undefined;
}

/** The fields that a path names, for as long as it goes through lookups and names fields that exist. */
export function stepsOf<Holder extends ResolvedObject>(
  names: readonly string[],
  start: Holder,
  find: (object: string) => Holder | undefined,
): Step<Holder>[] {
  const steps: Step<Holder>[] = [];
  let object: Holder | undefined = start;
  for (const name of names) {
    const field: ResolvedField | undefined = object && fieldMeant(object, name);
    if (!object || !field) break;
    steps.push({ object, field });
    const target = leadsTo(field);
    object = target === undefined ? undefined : find(target);
  }
  return steps;
}
