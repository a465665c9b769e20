import { parseExpression, partsOf } from '@objectsmith/core';
import type { Registry, ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { isVirtual, sourceOf } from '@objectsmith/spec';

/**
 * Whether a published formula or summary has no one value for a record: it reads the user, or it counts
 * each organization's children under a parent that they share.
 */
export function differsByReader(
  registry: Registry,
  object: ResolvedObject,
  field: ResolvedField,
): boolean {
  const fields = new Set([field]);
  for (const { expression, summaryOperations } of fields) {
    const child = summaryOperations && registry.object(summaryOperations.object);
    if (child?.tenanted && !object.tenanted) return true;
    for (const part of expression ? partsOf(parseExpression(sourceOf(expression))) : []) {
      if (part.kind === 'user') return true;
      const input = part.kind === 'field' ? object.fields.get(part.name) : undefined;
      if (input && isVirtual(input)) fields.add(input);
    }
  }
  return false;
}
