import type { ItemRow, ItemRules, Reference } from '@objectsmith/registry';

/** Old names with their new ones. */
export interface Renames {
  objects: Map<string, string>;
  /** By the new name of their object. */
  fields: Map<string, Map<string, string>>;
}

/** The new name of the object that a reference names. */
function renamedObject(
  { objects }: Pick<Renames, 'objects'>,
  { target, field }: Reference,
): string | undefined {
  return target.type === 'object' && field === undefined ? objects.get(target.name) : undefined;
}

/** The new name of the field that a reference names. */
function renamedField(
  { fields }: Pick<Renames, 'fields'>,
  { target, field }: Reference,
): string | undefined {
  return field === undefined ? undefined : fields.get(target.name)?.get(field);
}

/** An item as it reads with the new names. */
export function applyRenames(rules: ItemRules, row: ItemRow, renames: Renames): ItemRow {
  const withObjects = rules.rewrite(row, (reference) => renamedObject(renames, reference));
  return rules.rewrite(withObjects, (reference) => renamedField(renames, reference));
}
