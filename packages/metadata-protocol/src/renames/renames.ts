import type { ItemRow, ItemRules, Reference, Registry } from '@objectsmith/registry';

/** Old names with their new ones. */
export interface Renames {
  objects: Map<string, string>;
  /** By the new name of their object. */
  fields: Map<string, Map<string, string>>;
  /** The values of options, by the new names of their object and their field. */
  options: Map<string, Map<string, ReadonlyMap<string, string>>>;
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

/** The new value of the option that a reference holds. */
export function renamedOption(
  { options }: Renames,
  { target, field = '', option = '' }: Reference,
): string | undefined {
  const value = options.get(target.name)?.get(field)?.get(option);
  return value === option ? undefined : value;
}

/** An item as it reads with the new names. An option that is merged gets a value that no new item has, since none means the same. */
export function applyRenames(
  rules: ItemRules,
  row: ItemRow,
  renames: Renames,
  after: Registry,
): ItemRow {
  const withObjects = rules.rewrite(row, (reference) => renamedObject(renames, reference));
  const withFields = rules.rewrite(
    withObjects,
    (reference) => renamedField(renames, reference),
    after,
  );
  return rules.rewriteOptions(
    withFields,
    (reference) => {
      const all = renames.options.get(reference.target.name)?.get(reference.field ?? '');
      const value = all?.get(reference.option ?? '');
      const isMerged = [...(all?.values() ?? [])].filter((each) => each === value).length > 1;
      return isMerged ? `part of ${String(value)}` : value;
    },
    after,
  );
}
