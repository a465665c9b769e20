import { groupBy } from '@objectsmith/core';
import type { TableEntry } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import { matchNames, newestFirst, type Matches } from './match-names.js';
import type { UndoHints } from './undo-hints.js';

/** What is known of a change when its storage is matched. */
export interface Matching {
  before: Snapshot;
  after: Registry;
  hints: UndoHints;
  undoes: boolean;
  /** An older version of a package cannot know of the renames since; they are read backwards. */
  downgrades: boolean;
}

/** Finds the table of each object that a change touches. */
export function matchTables(
  { before, after, hints, downgrades }: Matching,
  touched: ReadonlySet<string>,
): Matches<TableEntry> {
  const { storage, registry } = before;
  const hinted = (name: string): TableEntry | null | undefined => {
    const hint = hints.table(name);
    return hint && (storage.tables.get(hint.id) ?? null);
  };
  // An object that the change leaves alone is among the names when an undo wants its table.
  const rivals = [...touched].flatMap((name) => hinted(name)?.object ?? []);
  const names = [...new Set([...touched, ...rivals])];
  const gone = names.filter((name) => !after.object(name));
  const undone = new Map(
    downgrades ? gone.map((name) => [registry.object(name)?.definition.renamedFrom, name]) : [],
  );
  let retired: Map<string, TableEntry[]> | undefined;

  return matchNames(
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
      formerName(name) {
        const object = after.object(name);
        const former = undone.get(name) ?? object?.definition.renamedFrom;
        return registry.object(former ?? '')?.packageId === object?.packageId ? former : undefined;
      },
      restorable(name) {
        const object = after.object(name);
        retired ??= groupBy(
          [...storage.tables.values()].filter((entry) => entry.retired),
          (entry) => entry.object,
        );
        const candidates = [name, object?.definition.renamedFrom ?? ''].flatMap(
          (each) => retired?.get(each) ?? [],
        );
        return newestFirst(candidates).filter(
          (entry) => entry.restorable && entry.packageId === object?.packageId,
        );
      },
    },
  );
}
