import { fieldTraits, USER_OBJECT } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { isConverted } from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';
import { visitedTables } from './visited-tables.js';
import { concernsOf } from './watches.js';

/** Whether a change goes through too many rows to keep writers waiting meanwhile: its own, or those that it finds names or sums in. */
export async function isLarge(context: ChangeContext, proposal: Proposal): Promise<boolean> {
  const { storage } = context.snapshot;
  const visited = visitedTables(context, proposal);
  const namesUsers = visited
    .flatMap(({ columns }) => columns)
    .some(
      (each) => fieldTraits(each.field).target === 'users' && (each.backfill ?? isConverted(each)),
    );
  const tables = new Set([
    ...visited.map(({ entry }) => entry.table),
    ...concernsOf(context, proposal).flatMap(({ object }) => storage.tableOf(object)?.table ?? []),
    ...(namesUsers ? [USER_OBJECT] : []),
  ]);
  let left = context.services.onlineRows + 1;
  for (const table of tables) {
    left -= await context.store.records.countUpTo(table, left);
    if (left === 0) return true;
  }
  return false;
}
