import { holds, type Principal } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { holdsScope, USER_DEFINITION, type ObjectDefinition } from '@objectsmith/spec';

export interface Reader {
  parts: CoreParts;
  caller: Principal;
}

export type KnownObject = ObjectDefinition & { _packageId?: string | null };

/**
 * The objects and fields that a caller is told of. As in the OpenAPI document, that takes no scope for the objects
 * whose records the caller reaches. An author who may read metadata is told of all.
 */
export async function knownObjects({ parts, caller }: Reader): Promise<KnownObject[]> {
  const { items } = await parts.protocol.items.list(caller, 'object');
  const served = items as unknown as KnownObject[];
  const isAuthor = holds(parts.environment.accessOf(caller), 'manage_metadata');
  if (isAuthor && holdsScope(caller.key, 'metadata:read')) return [...served, USER_DEFINITION];
  const { objects, fields } = parts.engine.permissions(caller);
  const reached = served
    .filter(({ name }) => Object.hasOwn(objects, name))
    .map((object) => {
      const readable = Object.entries(object.fields).filter(
        ([field]) => fields[`${object.name}.${field}`]?.readable !== false,
      );
      return { ...object, fields: Object.fromEntries(readable) };
    });
  return [...reached, USER_DEFINITION];
}
