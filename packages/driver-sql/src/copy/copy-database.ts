import { ObjectsmithError } from '@objectsmith/core';
import type { Dialect } from '../dialect.js';
import { Executor } from '../executor.js';
import { failTogether } from '../fail-together.js';
import { systemTables } from '../migrations/migrate.js';
import { RECORD_COLUMNS, type TableSpec } from '../schema/specs.js';
import { Store } from '../store.js';
import { Transaction } from '../transaction.js';
import type { CopyTerms, CopyReport, RecordTable } from './copy-terms.js';
import { demandEmpty, demandEmptyAtFirst } from './demand-empty.js';
import { Misfits } from './misfits.js';
import { TableCopier } from './table-copier.js';

const WHOLE = { exclusive: true, long: { bytes: Infinity } };

/**
 * Copies one unchanging view of a database into an empty one, under the same physical names. The tables and their rows are
 * one transaction there, so a failure or a kill leaves it empty.
 */
export async function copyDatabase(
  from: Dialect,
  to: Dialect,
  terms: CopyTerms,
): Promise<CopyReport> {
  await demandEmptyAtFirst(to);
  return inView(from, async (source) => {
    const records = await terms.recordTables(new Store(source));
    const misfits = new Misfits(to.limits);
    for (const table of records) misfits.checkTable(table);
    const recordSpecs: TableSpec[] = [];
    for (const table of records) recordSpecs.push(await specOf(source, table));
    const present = await from.tableNames(source.connection);

    const { result } = await to.transaction(
      (raw) =>
        failTogether(raw, (connection) => {
          const target = new Executor(to, connection);
          return Transaction.run(target, WHOLE, async (transaction) => {
            await demandEmpty(to, connection);
            const system = systemTables(terms.layout, transaction);
            const copier = new TableCopier(source, target, { system, records: recordSpecs }, terms);
            const tables = await copier.copy(misfits);
            await copier.checkTarget();
            if (!terms.allowsWrites) {
              refuseWrites(await inView(from, (now) => copier.changedIn(now)));
            }
            await terms.finish(transaction, new Store(source));
            return {
              tables,
              skipped: present.filter((name) => !Object.hasOwn(tables, name)).sort(),
            };
          });
        }),
      WHOLE,
    );
    return result;
  });
}

function inView<Result>(
  dialect: Dialect,
  work: (executor: Executor) => Promise<Result>,
): Promise<Result> {
  return dialect.inspect((connection) => work(new Executor(dialect, connection)), {
    view: 'bulk',
    party: null,
    unhurried: true,
  });
}

async function specOf(source: Executor, table: RecordTable): Promise<TableSpec> {
  const indexes = [];
  for (const index of table.indexes) {
    // Addresses from before their case was ignored may differ in that alone.
    const mayBeLax = index.unique && index.columns.some(({ isFolded }) => isFolded);
    const isLax = mayBeLax && (await new Store(source).schema.hasDuplicates(index));
    indexes.push({ ...index, isLax });
  }
  const columns = [...RECORD_COLUMNS, ...table.fields];
  return { name: table.name, columns, primaryKey: ['id'], indexes };
}

function refuseWrites(changed: string | undefined): void {
  if (changed === undefined) return;
  throw new ObjectsmithError(
    'RESOURCE_CONFLICT',
    `"${changed}" was written to during the copy, and that write would be lost. Nothing was copied. Stop the app first, or pass --while-running for a rehearsal.`,
  );
}
