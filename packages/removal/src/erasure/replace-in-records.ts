import {
  column,
  oneOf,
  UniqueViolation,
  type RowUpdate,
  type SqlValue,
  type TableEntry,
  type Transaction,
} from '@objectsmith/driver-sql';
import { decodeValue, encodeValue, type Snapshot } from '@objectsmith/engine';
import { own } from '@objectsmith/spec';
import type { ErasureRun } from './erasure-run.js';
import { cleanValues, suspectsOf, type Link, type Replacement } from './replacement.js';
import { walkRecords } from './walk-records.js';

const typeOf = ({ list }: Link): 'json' | 'key' => (list ? 'json' : 'key');

/**
 * Carries out a replacement in an organization's records or, with `null`, in those outside tenancy. Retired storage is
 * included, since an undo brings it back. No rule or hook runs, and the history gets no entry that could be undone.
 */
export async function replaceInRecords(
  run: ErasureRun,
  organizationId: string | null,
  replacement: Replacement,
): Promise<void> {
  const { environment, engine } = run.parts;
  for (const table of environment.current.storage.tables.values()) {
    const suspects = suspectsOf(replacement(environment.current, table));
    for await (const ids of walkRecords(run, table, organizationId, suspects)) {
      await run.batch(async (transaction, snapshot) => {
        const columns = snapshot.storage.columnsOf(table.id);
        await storeOrEmpty(
          transaction,
          await updatesOf(transaction, snapshot, table, ids, replacement),
          (updates) => engine.fillColumns(transaction, table, columns, updates),
        );
      });
    }
  }
}

async function updatesOf(
  store: Transaction,
  snapshot: Snapshot,
  table: TableEntry,
  ids: readonly string[],
  replacement: Replacement,
): Promise<RowUpdate[]> {
  const links = replacement(snapshot, table);
  const columns = ['id', ...links.map((link) => link.column)].map((name) => column(name));
  const source = { table: table.table, columns, guard: oneOf(column('id'), ids) };
  const updates: RowUpdate[] = [];
  for (const [id, ...row] of await store.records.select(source, { lock: 'change' })) {
    const before = Object.fromEntries(
      links.map((link, at) => [link.column, decodeValue(row[at] ?? null, typeOf(link))]),
    );
    const after = await cleanValues(() => links, store, snapshot, table.id, before);
    const values = new Map<string, SqlValue>();
    for (const link of links.filter((each) => after[each.column] !== before[each.column])) {
      values.set(link.column, encodeValue(own(after, link.column) ?? null, typeOf(link)));
    }
    if (values.size > 0) updates.push([String(id), values]);
  }
  return updates;
}

/** Where the heir has a record with the same unique values, the field is emptied. */
async function storeOrEmpty(
  transaction: Transaction,
  updates: readonly RowUpdate[],
  store: (updates: readonly RowUpdate[]) => Promise<void>,
): Promise<void> {
  async function fits(some: readonly RowUpdate[]): Promise<boolean> {
    try {
      await transaction.savepoint(() => store(some));
      return true;
    } catch (error) {
      if (error instanceof UniqueViolation) return false;
      throw error;
    }
  }
  if (await fits(updates)) return;
  for (const [id, values] of updates) {
    if (await fits([[id, values]])) continue;
    for (const [name, value] of values) {
      if (!(await fits([[id, new Map([[name, value]])]]))) {
        await store([[id, new Map([[name, null]])]]);
      }
    }
  }
}
