import type { TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedObject } from '@objectsmith/registry';
import { formerNamesOf } from '@objectsmith/spec';
import type { Matching } from '../storage/matching.js';
import { declaredRenames, type Declarations, type DeclaredRenames } from './declared-renames.js';

/** The declared renames among some objects. */
export function objectRenamesOf(matching: Matching, names: readonly string[]): DeclaredRenames {
  const { before, after, earlierNames } = matching;
  const declared = (object: ResolvedObject | undefined): string[] | undefined =>
    object && formerNamesOf(object.definition);
  return inDirection(matching, {
    names,
    before: (name) => declared(before.registry.object(name)),
    after: (name) => declared(after.object(name)),
    earlier: (name) => earlierNames.get(before.storage.tableOf(name)?.id ?? '') ?? [],
    isKin: (name, former) =>
      after.object(name)?.packageId === before.registry.object(former)?.packageId,
  });
}

/** The declared renames among the fields of an object that has a table. */
export function fieldRenamesOf(
  matching: Matching,
  object: ResolvedObject,
  table: TableEntry,
): DeclaredRenames {
  const { before, earlierNames } = matching;
  const columns = new Map(
    before.storage
      .columnsOf(table.id)
      .flatMap((column) => (column.retired ? [] : [[column.field, column]])),
  );
  // Of a retired object only its columns are left.
  const previous: ReadonlyMap<string, Named> =
    (table.retired ? undefined : before.registry.object(table.object)?.fields) ?? columns;
  const declared = (field: Named | undefined): string[] | undefined =>
    field && formerNamesOf(field);
  return inDirection(matching, {
    names: [...new Set([...object.fields.keys(), ...previous.keys()])],
    before: (name) => declared(previous.get(name)),
    after: (name) => declared(object.fields.get(name)),
    earlier: (name) => earlierNames.get(columns.get(name)?.fieldId ?? '') ?? [],
    isKin: (name, former) => object.fields.get(name)?.packageId === previous.get(former)?.packageId,
  });
}

interface Named {
  packageId: string | null;
  renamedFrom?: string | string[];
}

/** A change that goes back reads the declarations of the version that it leaves, backwards. */
function inDirection(
  { undoes, downgrades, hints }: Matching,
  declarations: Declarations,
): DeclaredRenames {
  const { names, before, after, earlier, isKin } = declarations;
  const forward = declaredRenames(declarations);
  const followsIds = undoes || hints.was.size > 0;
  if (!followsIds && !downgrades) return forward;

  const backward = declaredRenames({
    names,
    before: after,
    after(name) {
      const declared = before(name);
      return declared && !after(name) ? [...earlier(name), ...declared] : declared;
    },
    earlier: () => [],
    isKin: (name, former) => isKin(former, name),
  });
  const pairs = [
    ...[...backward.formerNames].map(([newer, older]) => [older, newer] as const),
    ...[...forward.formerNames].filter(([name]) => !before(name)),
  ];
  const formerNames = new Map<string, string>();
  for (const [name, former] of pairs) {
    // Storage follows its ids then, which leaves only the plain renames of what has none.
    if (followsIds && (before(name) ?? after(former))) continue;
    if (!formerNames.has(name) && ![...formerNames.values()].includes(former)) {
      formerNames.set(name, former);
    }
  }
  return { formerNames, refused: new Map() };
}
