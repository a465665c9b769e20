import { columnTypeOf, type Snapshot } from '@objectsmith/engine';
import { issueAt, LIMITS, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ObjectIndex } from '../storage/indexes.js';
import type { TableBinding } from '../storage/table-binding.js';

/** What the database would not allow a table that is to have these indexes. */
export async function limitProblems(
  { store }: ChangeContext,
  next: Snapshot,
  { object, entry }: TableBinding,
  indexes: readonly ObjectIndex[],
): Promise<Issue[]> {
  // The check has reported that already.
  if (object.fields.size > LIMITS.fieldsPerObject) return [];
  const columns = next.storage.columnsOf(entry.id).map(({ column, shape }) => ({
    name: column,
    type: columnTypeOf({ type: shape.type, multiple: shape.list }),
  }));
  const faults = await store.schema.limitFaults(entry.table, columns, indexes);
  return faults.map(({ code, message }) =>
    issueAt({ type: 'object', name: object.name }, ['fields'], code, message),
  );
}
