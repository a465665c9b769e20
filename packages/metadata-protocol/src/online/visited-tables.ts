import type { ChangeContext } from '../change-context.js';
import { needsRecount } from '../rows/counters.js';
import { isJudged } from '../rows/judge-values.js';
import { indexChanges } from '../storage/indexes.js';
import type { TableBinding } from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';

/** The tables that stay, and whose rows a change has to count, check, rewrite or index. */
export function visitedTables(
  { snapshot }: ChangeContext,
  { binding, next }: Proposal,
): TableBinding[] {
  return binding.tables.filter((table) => {
    const { source, object, previous, columns, retiredColumns } = table;
    if (!source) return false;
    const { added, dropped } = indexChanges(snapshot, previous?.name, next, object.name);
    return (
      previous?.name !== object.name ||
      previous.tenanted !== object.tenanted ||
      retiredColumns.length + added.length + dropped.length > 0 ||
      columns.some(
        (each) =>
          isJudged(table, each) ||
          needsRecount(each) ||
          (each.source ?? each.entry).field !== each.field.name,
      )
    );
  });
}
