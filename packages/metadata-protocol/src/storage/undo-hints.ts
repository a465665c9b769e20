import { remember } from '@objectsmith/core';
import type {
  ColumnEntry,
  CommitChanges,
  StorageEntry,
  StorageMap,
  TableEntry,
} from '@objectsmith/driver-sql';

/** How the storage map stood before the commits being undone. Undo follows these entries, not names. */
export class UndoHints {
  /** Every entry that those commits changed, as it was; `undefined` for one that they made. */
  readonly was = new Map<string, StorageEntry | undefined>();
  /** The same entries, as those commits left them. */
  readonly became = new Map<string, StorageEntry | undefined>();
  readonly #tables = new Map<string, TableEntry>();
  readonly #columns = new Map<string, Map<string, ColumnEntry>>();
  readonly #touched = new Set<string>();

  /** `stood` is the whole map before them. A commit that retires a table does not tell of its columns. */
  constructor(
    newestFirst: readonly CommitChanges[],
    private readonly stood?: StorageMap,
  ) {
    for (const { before, after } of newestFirst.flatMap((commit) => commit.storage)) {
      const entry = before ?? after;
      if (!entry) continue;
      this.was.set(entry.id, before);
      if (!this.became.has(entry.id)) this.became.set(entry.id, after);
      this.#touched.add(entry.kind === 'table' ? entry.id : entry.fieldId);
    }
    for (const entry of this.was.values()) {
      if (!entry || entry.retired) continue;
      if (entry.kind === 'table') this.#tables.set(entry.object, entry);
      else remember(this.#columns, entry.tableId, () => new Map()).set(entry.field, entry);
    }
  }

  /** The table that an object had. */
  table(object: string): TableEntry | undefined {
    return this.#tables.get(object);
  }

  /** The column that a field had. A table that comes back gets all its columns as they stood. */
  column({ id, retired }: TableEntry, field: string): ColumnEntry | undefined {
    const unchanged = retired ? this.stood?.columnsOf(id) : undefined;
    return (
      this.#columns.get(id)?.get(field) ??
      unchanged?.find((column) => !column.retired && column.field === field)
    );
  }

  /** Whether those commits changed a table, or any column of a field, by its id. */
  touched(id: string): boolean {
    return this.#touched.has(id);
  }
}
