import type { CommitRow, StorageMap } from '@objectsmith/driver-sql';
import { definitionOf, type ItemChange, type ItemRow } from '@objectsmith/registry';
import { own, sameJson, toJson } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { columnNamed, underNamesOf } from '../storage/earlier-maps.js';
import { UndoHints } from '../storage/undo-hints.js';

/** Brings the two sides of an undo's merge under the same names, by the storage that those stand for. */
export class UndoNames {
  readonly #undone: UndoHints;

  constructor(
    private readonly context: ChangeContext,
    commits: readonly CommitRow[],
    private readonly mapAfter: (revision: number) => StorageMap,
  ) {
    this.#undone = new UndoHints(commits.map(({ changes }) => changes));
  }

  /** A commit's change as it reads after the renames since that are not undone. A shipped item stays as it was shipped. */
  today(change: ItemChange, { revision }: CommitRow): ItemChange {
    if (change.layer === 'package') return change;
    const { registry, storage } = this.context.snapshot;
    // A view is named after its object, and went along unless its old name is still in use.
    const keepsName = registry.served(change) !== undefined;
    const [before, after] = [change.before, change.after].map(
      (row, side) =>
        row &&
        underNamesOf(
          this.context.services.rules,
          row,
          [this.mapAfter(revision - 1 + side), storage],
          (id, { path }) => !this.#undone.touched(id) && !(keepsName && path[0] === 'name'),
        ),
    );
    return { ...change, name: (after ?? before ?? change).name, before, after };
  }

  /** Takes a commit's own renames back in an item, and so also in what has been written there since. */
  withoutRenames({ revision, changes }: CommitRow): (row: ItemRow) => ItemRow {
    const maps = [this.mapAfter(revision), this.mapAfter(revision - 1)] as const;
    const hints = new UndoHints([changes]);
    return (row) =>
      underNamesOf(
        this.context.services.rules,
        row,
        maps,
        (id, { path }) => hints.touched(id) && path[0] !== 'name',
      );
  }

  /** The paths that a commit edited, and whose names have since been given to other storage. */
  displaced({ before, after }: ItemChange, { revision }: CommitRow): string[] {
    const [was, is] = [before, after].map(
      (row) => definitionOf(row, 'object') ?? definitionOf(row, 'object_extension'),
    );
    if (!was || !is) return [];
    const object = 'extend' in is ? is.extend : is.name;
    const [then, now] = [this.mapAfter(revision), this.context.snapshot.storage];
    const isOther = (had: string | undefined, has: string | undefined): boolean =>
      had !== undefined && has !== undefined && had !== has && !this.#undone.touched(had);
    if (isOther(then.tableOf(object)?.id, now.tableOf(object)?.id)) return ['name'];
    return Object.entries(is.fields).flatMap(([name, keys]) => {
      if (sameJson(toJson(keys), toJson(own(was.fields, name) ?? {}))) return [];
      const [had, has] = [then, now].map((map) => columnNamed(map, object, name)?.fieldId);
      return isOther(had, has) ? [`fields.${name}`] : [];
    });
  }
}
