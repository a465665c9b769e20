import type { ChangeContext, ChangeSet } from '@objectsmith/metadata-protocol';
import {
  definitionOf,
  inFilter,
  rewriteReferences,
  slotOf,
  type ItemChange,
  type ItemRow,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import { formerNamesOf, type JsonPath } from '@objectsmith/spec';
import { bindingsOf } from '../definition/dashboard-filters.js';
import { membersOf, type Dataset } from '../definition/members.js';
import { namesDimension } from '../definition/use-rules.js';
import { usesOf } from '../definition/uses.js';

/**
 * A change in which editable items follow the renamed dimensions and measures of its datasets. A shipped
 * item cannot be rewritten, so the check will name it.
 */
export function followMembers({ snapshot }: ChangeContext, changeSet: ChangeSet): ChangeSet {
  const { items = [] } = changeSet;
  const before = snapshot.registry;
  const changed = items.filter(({ type }) => type === 'dataset');
  if (changed.length === 0) return changeSet;
  const after = before.with(items);
  const renames = new Map(
    changed.map(({ name }) => [
      name,
      renamesIn(before.definition('dataset', name), after.definition('dataset', name)),
    ]),
  );
  if ([...renames.values()].every(({ size }) => size === 0)) return changeSet;

  const rows = ['dataset', 'report', 'dashboard'].flatMap((type) => after.list(type));
  const carried = rows.flatMap((row): ItemChange[] => {
    if (after.row(row, 'environment') !== row) return [];
    const rewritten = rewriteReferences(row, mentionsIn(row, before), ({ target, field = '' }) =>
      renames.get(target.name)?.get(field),
    );
    const key = { type: row.type, name: row.name, layer: 'environment' } as const;
    return rewritten === row
      ? []
      : [{ ...key, before: before.row(key, key.layer), after: rewritten }];
  });
  const bySlot = new Map([...items, ...carried].map((change) => [slotOf(change), change]));
  return { ...changeSet, items: [...bySlot.values()] };
}

/** The names that go, each with the one that comes for it. An undo reads the declaration backwards. */
function renamesIn(before: Dataset | undefined, after: Dataset | undefined): Map<string, string> {
  if (!before || !after) return new Map();
  const pairs = (['dimension', 'measure'] as const).flatMap((kind) => {
    const only = (here: Dataset, there: Dataset): ReturnType<typeof membersOf> =>
      membersOf(here, kind).filter(
        ({ name }) => !membersOf(there, kind).some((each) => each.name === name),
      );
    const come = only(after, before);
    return only(before, after).flatMap((gone): [string, string][] => {
      const heir =
        come.find((each) => formerNamesOf(each).includes(gone.name)) ??
        come.find((each) => formerNamesOf(gone).includes(each.name));
      return heir ? [[gone.name, heir.name]] : [];
    });
  });
  return new Map(pairs);
}

/** The places in an item that name members, each with its dataset as the target and the member as the field. */
function mentionsIn(row: ItemRow, registry: Registry): Reference[] {
  const to = (name: string | undefined, field: string, path: JsonPath): Reference => ({
    target: { type: 'dataset', name: name ?? '' },
    field,
    path,
  });
  const dimensionsAmong = (references: Iterable<Reference>, dataset: Dataset): Reference[] =>
    [...references]
      .filter((each) => each.option === undefined && namesDimension(each, dataset, registry))
      .map((each) => ({ ...each, target: { type: 'dataset', name: dataset.name ?? '' } }));
  const dashboard = definitionOf(row, 'dashboard');
  return [
    ...(definitionOf(row, 'dataset')?.measures ?? []).flatMap(({ derived }, at) =>
      (derived?.of ?? []).map((name, place) =>
        to(row.name, name, ['measures', at, 'derived', 'of', place]),
      ),
    ),
    ...usesOf(row).flatMap(({ dataset: name = '', mentions, filters }) => {
      const dataset = registry.definition('dataset', name);
      return [
        ...mentions.map((mention) => to(name, mention.name, mention.path)),
        ...filters.flatMap(({ filter, path }) =>
          dataset ? dimensionsAmong(inFilter(dataset.object, filter, path), dataset) : [],
        ),
      ];
    }),
    ...(dashboard ? bindingsOf(dashboard, registry).flat() : []).flatMap(
      ({ references, dataset }) => dimensionsAmong(references, dataset),
    ),
  ];
}
