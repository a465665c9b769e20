import { remember } from '@objectsmith/core';
import {
  inputsOf,
  lookupTarget,
  RESOLVED_SYSTEM_FIELDS,
  type Registry,
  type ResolvedObject,
} from '@objectsmith/registry';
import { isVirtual } from '@objectsmith/spec';

/** For each object, the keys of its records that hold ids. Null if they show values of other records. */
const idKeys = new WeakMap<ResolvedObject, string[] | null>();

/**
 * The ids in the answer to a write of records of some objects: their own, and those that they point at. A formula that
 * follows a lookup, or a roll-up, shows values of records that it does not name. Then there is no telling.
 */
export function idsHeld(
  answer: unknown,
  objects: readonly string[],
  registry: Registry,
): string[] | undefined {
  const [keys, ids] = [new Set(['id', 'organization_id']), new Set<string>()];
  for (const name of new Set(objects)) {
    const object = registry.object(name);
    const own = object && remember(idKeys, object, () => idKeysOf(object, registry));
    if (!own) return undefined;
    for (const key of own) keys.add(key);
  }
  function gather(value: unknown, key: string): void {
    if (typeof value === 'string' && keys.has(key)) ids.add(value);
    if (typeof value !== 'object' || value === null) return;
    const isList = Array.isArray(value);
    for (const [name, member] of Object.entries(value)) gather(member, isList ? key : name);
  }
  gather(answer, '');
  return [...ids];
}

function idKeysOf(object: ResolvedObject, registry: Registry): string[] | null {
  const fields = [...RESOLVED_SYSTEM_FIELDS.values(), ...object.fields.values()];
  const find = (name: string): ResolvedObject | undefined => lookupTarget(registry, name);
  const showsOthers = fields
    .filter((field) => isVirtual(field))
    .some(
      (field) =>
        field.summaryOperations !== undefined ||
        inputsOf({ object, field }, find).some((path) => path.length > 1),
    );
  return showsOthers ? null : fields.flatMap(({ name, reference }) => (reference ? name : []));
}
