import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { isPublicForm, own, type ObjectDefinition } from '@objectsmith/spec';

/** How an item would run on or expose other tenants' records, if it would. `home` names the tenant's organization. */
export function itemReach(
  row: ItemRow,
  registry: Registry,
  home: readonly string[],
): string | undefined {
  if (['flow', 'hook', 'action'].includes(row.type)) {
    return "would run on every organization's records";
  }

  const view = definitionOf(row, 'view');
  if (view && isPublicForm(view)) return 'is a public form';

  const seed = definitionOf(row, 'seed');
  if (seed && registry.object(seed.object)?.tenanted === false) {
    return 'fills an object outside tenancy';
  }
  const owners = seed?.records.map((record) => own(record, 'organization_id') ?? null) ?? [];
  if (owners.some((owner) => owner !== null && !home.some((name) => name === owner))) {
    return 'holds records of another organization';
  }

  const extension = definitionOf(row, 'object_extension');
  if (extension && registry.object(extension.extend)?.tenanted === false) {
    return 'extends an object outside tenancy';
  }
  const object = definitionOf(row, 'object');
  if (object?.tenancy?.enabled === false) return 'is outside tenancy';
  const declared: Pick<ObjectDefinition, 'fields' | 'indexes'> | undefined = object ?? extension;
  const rules = [...Object.values(declared?.fields ?? {}), ...(declared?.indexes ?? [])];
  return rules.some(({ unique }) => unique === 'global')
    ? 'has a rule that is unique across organizations'
    : undefined;
}
