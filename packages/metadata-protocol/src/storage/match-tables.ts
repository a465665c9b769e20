import { groupBy } from '@objectsmith/core';
import type { TableEntry } from '@objectsmith/driver-sql';
import { formerNamesOf } from '@objectsmith/spec';
import type { DeclaredRenames } from '../renames/declared-renames.js';
import { objectRenamesOf } from '../renames/renames-of.js';
import { matchNames, newestFirst, type Matches } from './match-names.js';
import type { Matching } from './matching.js';

/** Finds the table of each object that a change touches. */
export function matchTables(
  matching: Matching,
  touched: ReadonlySet<string>,
): Matches<TableEntry> & DeclaredRenames {
  const { before, after, hints } = matching;
  const { storage } = before;
  const hinted = (name: string): TableEntry | null | undefined => {
    const hint = hints.table(name);
    return hint && (storage.tables.get(hint.id) ?? null);
  };
  // An object that the change leaves alone is among the names when an undo wants its table.
  const rivals = [...touched].flatMap((name) => hinted(name)?.object ?? []);
  const names = [...new Set([...touched, ...rivals])];
  const declared = objectRenamesOf(matching, names);
  let retired: Map<string, TableEntry[]> | undefined;

  const matches = matchNames(
    names.filter((name) => after.object(name)),
    {
      live: new Map(
        names.flatMap((name) =>
          [storage.tableOf(name) ?? []].flat().map((entry) => [name, entry] as const),
        ),
      ),
      idOf: (entry) => entry.id,
      hinted,
      touched: (entry) => hints.touched(entry.id),
      formerNames: declared.formerNames,
      restorable(name) {
        const object = after.object(name);
        retired ??= groupBy(
          [...storage.tables.values()].filter((entry) => entry.retired),
          (entry) => entry.object,
        );
        const candidates = [name, ...formerNamesOf(object?.definition ?? {})].flatMap(
          (each) => retired?.get(each) ?? [],
        );
        return newestFirst(candidates).filter(
          (entry) => entry.restorable && entry.packageId === object?.packageId,
        );
      },
    },
  );
  return { ...matches, ...declared };
}
