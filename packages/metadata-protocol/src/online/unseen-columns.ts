import {
  column,
  oneOf,
  UniqueViolation,
  type ColumnEntry,
  type RowUpdate,
  type TableEntry,
  type Transaction,
} from '@objectsmith/driver-sql';
import { isListLookup, type Engine } from '@objectsmith/engine';
import type { Claim } from './claim.js';

/** The columns of one table that a running change fills, and that nobody reads until it lands. */
export class UnseenColumns {
  constructor(
    private readonly claim: Claim,
    private readonly engine: Engine,
    private readonly table: TableEntry,
    readonly all: readonly ColumnEntry[],
    /** Those in a unique index. */
    private readonly keys: readonly ColumnEntry[],
  ) {}

  /** Stores some updates beside the app's writes. Gives the ids of the rows that it had to leave. */
  async write(updates: readonly RowUpdate[], { again }: { again: boolean }): Promise<string[]> {
    const ids = updates.map(([id]) => id);
    if (ids.length === 0) return [];
    try {
      return await this.claim.write(async (store) => {
        const free = await this.#lock(store, ids);
        const own = updates.filter(([id]) => free.has(id));
        for (const batch of [again ? this.vacating(own) : [], own]) {
          await this.engine.fillColumns(store, this.table, this.all, batch);
        }
        return ids.filter((id) => !free.has(id));
      });
    } catch (error) {
      // The other value may be outdated. At the landing none is.
      if (error instanceof UniqueViolation) return ids;
      throw error;
    }
  }

  /** What has to go before some updates: one of their rows may take over a unique value from another. */
  vacating(updates: readonly RowUpdate[]): RowUpdate[] {
    return emptying(
      updates.map(([id]) => id),
      this.keys,
    );
  }

  /** The updates for rows that have been deleted. Their writers did not know of these columns, so their lists' members are still noted. */
  forgetting(ids: readonly string[]): RowUpdate[] {
    return emptying(ids, this.all.filter(isListLookup));
  }

  async forget(ids: readonly string[]): Promise<void> {
    const updates = this.forgetting(ids);
    if (updates.length === 0) return;
    await this.claim.write((store) =>
      this.engine.fillColumns(store, this.table, this.all, updates),
    );
  }

  /** It waits for no row, since the writers of the others would wait with it. */
  async #lock(store: Transaction, ids: readonly string[]): Promise<ReadonlySet<unknown>> {
    if (!store.hasRowLocks) return new Set(ids);
    const source = {
      table: this.table.table,
      columns: [column('id')],
      guard: oneOf(column('id'), ids),
    };
    return new Set((await store.records.select(source, { lock: 'changeIfFree' })).flat());
  }
}

function emptying(ids: readonly string[], columns: readonly ColumnEntry[]): RowUpdate[] {
  const nulls = new Map(columns.map((each) => [each.column, null]));
  return nulls.size > 0 ? ids.map((id) => [id, nulls]) : [];
}
