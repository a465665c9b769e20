import { keyOf, objectsShapedBy, type ItemChange } from '@objectsmith/registry';
import { foreignAmong } from '../admit/ownership.js';
import type { ChangeContext } from '../change-context.js';

/**
 * The keys of others' items that only hold words about objects. A tenant's change passes them by: it may not
 * rewrite them or hear of them, and they may not hold it up. They find what it renames by its `renamedFrom`.
 */
export async function foreignWords(
  context: ChangeContext,
  changes: readonly ItemChange[],
): Promise<Set<string>> {
  const { registry } = context.snapshot;
  if (context.confinedTo === undefined || objectsShapedBy(changes, registry).size === 0) {
    return new Set();
  }
  const rows = registry.list().filter((row) => {
    const references = context.services.rules.referencesOf(row, registry);
    return references.length > 0 && references.every(({ isLoose }) => isLoose);
  });
  return new Set(rows.filter(await foreignAmong(context, rows)).map(keyOf));
}
