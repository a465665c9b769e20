import {
  itemRow,
  missing,
  parentField,
  slotOf,
  type ItemChange,
  type ItemRow,
  type Registry,
} from '@objectsmith/registry';
import { issueAt, type Issue } from '@objectsmith/spec';
import type { Outsiders } from '../admit/outsiders.js';
import type { ChangeContext } from '../change-context.js';
import { SHARED_TYPES } from '../reads/visibility.js';
import { partAt, withoutParts } from './without-parts.js';

/** What becomes of tenants' objects and extensions, and what the operator is told of that. */
export interface Fitted {
  items: ItemChange[];
  warnings: Issue[];
}

/**
 * Takes out of tenants' objects and extensions whatever names something that a change removes, and then whatever
 * names that. Their columns are retired like any others, so the values stay.
 */
export function giveWay(context: ChangeContext, next: Registry, outsiders: Outsiders): Fitted {
  const { registry: before } = context.snapshot;
  const [items, warnings] = [new Map<string, ItemChange>(), [] as Issue[]];
  for (let registry = next; ;) {
    const rows = SHARED_TYPES.flatMap((type) => registry.list(type)).filter(outsiders.givesWay);
    const changes = rows.flatMap((row): ItemChange[] => {
      const parts = strandedParts(context, row, registry);
      const after =
        parts.length > 0 ? withoutParts(row, parts) : withOwnAccess(row, before, registry);
      if (after?.hash === row.hash) return [];
      warnings.push(...(after ? parts : ['']).map((part) => takenAlong(row, part)));
      const layer = registry.row(row, 'environment') ? 'environment' : 'package';
      return [{ type: row.type, name: row.name, layer, before: before.row(row, layer), after }];
    });
    if (changes.length === 0) return { items: [...items.values()], warnings };
    for (const change of changes) items.set(slotOf(change), change);
    registry = registry.with(changes);
  }
}

function strandedParts(
  { services, snapshot }: ChangeContext,
  row: ItemRow,
  registry: Registry,
): string[] {
  const stranded = services.rules
    .referencesOf(row, registry)
    .filter((each) => missing(each, registry) && !missing(each, snapshot.registry));
  return [...new Set(stranded.map(({ path }) => partAt(path)))];
}

/** Records whose parent decided who reaches them are left to their owners. No other lookup takes its place. */
function withOwnAccess(row: ItemRow, before: Registry, registry: Registry): ItemRow {
  const [was, is] = [before, registry].map((each) =>
    row.type === 'object' ? each.object(row.name) : undefined,
  );
  const parent = was && parentField(was);
  return is?.sharingModel === 'controlled_by_parent' && parent && !is.fields.has(parent.name)
    ? itemRow(row, row.packageId, { ...row.body, sharingModel: 'private' })
    : row;
}

function takenAlong(row: ItemRow, part: string): Issue {
  const message =
    "This is a tenant's, and goes with what it needs. Its values are kept, and an undo brings it back.";
  return issueAt(row, part === '' ? [] : part.split('.'), 'taken_along', message);
}
