import type { JudgedItem } from '@objectsmith/core';
import { keyOf, objectsShapedBy, type Registry } from '@objectsmith/registry';
import { LIMITS, type ItemKey } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { SHARED_TYPES } from '../reads/visibility.js';
import { MAKERS } from '../tables.js';

/** Where a tenant's change would take more than its share of the one schema, which everyone reads and extends. */
export async function sharedRoom(
  { store, snapshot, confinedTo }: ChangeContext,
  after: Registry,
  touched: readonly ItemKey[],
): Promise<JudgedItem[]> {
  const shared = touched.filter(({ type }) => SHARED_TYPES.includes(type));
  const [first] = shared;
  if (!first) return [];
  const before = snapshot.registry;
  const exceeds = (limit: number, measure: (registry: Registry) => number): boolean =>
    measure(after) > Math.max(limit, measure(before));

  const judged = [...objectsShapedBy(shared, before, after)]
    .filter((name) => exceeds(LIMITS.tenantFields, (registry) => extensionFields(registry, name)))
    .map((name) => ({
      type: 'object',
      name,
      reach: `would have more than ${LIMITS.tenantFields} fields from extensions`,
    }));

  const made = await store.table(MAKERS).find({ type: SHARED_TYPES, organizationId: confinedTo });
  const own = [...new Map([...made, ...shared].map((key) => [keyOf(key), key])).values()];
  const bytes = (registry: Registry): number =>
    Buffer.byteLength(JSON.stringify(own.map((key) => registry.served(key)?.body)));
  if (!exceeds(LIMITS.tenantSchemaBytes, bytes)) return judged;
  const reach = `would take your organization's objects and extensions past ${LIMITS.tenantSchemaBytes / 1024} kB`;
  return [...judged, { type: first.type, name: first.name, reach }];
}

function extensionFields(registry: Registry, object: string): number {
  const fields = [...(registry.object(object)?.fields.values() ?? [])];
  return fields.filter(({ declaredIn }) => declaredIn.type === 'object_extension').length;
}
