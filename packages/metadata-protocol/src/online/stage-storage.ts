import type { ColumnEntry, StorageChange } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { isSystemField, SYSTEM_FIELDS } from '@objectsmith/spec';
import { clockOf, type ChangeContext } from '../change-context.js';
import type { StoragePlan } from '../plan/plan-storage.js';
import { fillOf } from '../rows/fills.js';
import type { ObjectIndex } from '../storage/indexes.js';
import {
  addedColumns,
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';

/** So many values can wait for the landing, and be written where they stand. */
export const FEW_VALUES = 500;

/** For each field that is filled before the landing, its column. Nobody reads that until then. */
export type Places = ReadonlyMap<ColumnBinding, ColumnEntry>;

/** A unique index over a field such as the owner would hold what people write beside a copy that lags, and refuse them wrongly. */
export function waitsForLock({ unique, fields }: ObjectIndex): boolean {
  return unique && fields.some((name) => isSystemField(name) && name !== 'organization_id');
}

/**
 * Finds the columns that can be filled unseen. A field that keeps its column gets a copy of it if many of its
 * values change, or if it gets a unique index, which would refuse writes by a rule that has not landed.
 */
export function placesOf(context: ChangeContext, table: TableBinding, plan: StoragePlan): Places {
  const { store, snapshot, now } = context;
  const columns = [...snapshot.storage.columnsOf(table.entry.id), ...addedColumns(table)];
  const taken = new Set([...SYSTEM_FIELDS, ...columns.map(({ column }) => column)]);
  const keys = plan.addedIndexes
    .filter((index) => index.unique && !waitsForLock(index) && index.table === table.entry.table)
    .flatMap(({ fields }) => fields);
  const places = new Map<ColumnBinding, ColumnEntry>();
  for (const binding of table.columns) {
    const { field, entry, restored, backfill } = binding;
    const rewrites = plan.rewrites.get(table)?.get(binding) ?? 0;
    const keepsChanging = table.previous && (backfill ?? isRecomputed(table, binding));
    const isKey = keys.includes(field.name) && (!restored || rewrites > 0);
    if (binding.isNew || isConverted(binding)) places.set(binding, entry);
    else if (rewrites > FEW_VALUES || keepsChanging || isKey) {
      const column = store.schema.freeColumnName(field.name, taken);
      taken.add(column);
      const fill = entry.shape.computed ? null : fillOf(field, clockOf(context));
      const arrival = entry.arrival === binding.source?.arrival ? undefined : entry.arrival;
      const conversion = { from: entry.id, at: now, options: field.options, fill };
      places.set(binding, { ...entry, id: newId(), column, conversion, arrival });
    }
  }
  return places;
}

/** A change's storage with the copies in service, as of the moment and the revision at which it lands. */
export function stagedChanges(
  { snapshot, now }: ChangeContext,
  { binding }: Proposal,
  began: string,
  places: Places,
): StorageChange[] {
  const retirement = { at: now, revision: snapshot.revision + 1 };
  const changes = new Map(binding.changes.map((each) => [(each.after ?? each.before)?.id, each]));
  for (const [{ source, entry }, copy] of places) {
    if (!source || copy.id === entry.id) continue;
    const retired = source.retired ?? retirement;
    changes.set(source.id, { before: source, after: { ...source, superseded: true, retired } });
    changes.set(copy.id, { after: copy });
  }
  // Rows that were written while it ran have been moved like all before them.
  const restamp = <Stamped extends { at: string }>(stamped: Stamped): Stamped =>
    stamped.at === began ? { ...stamped, at: now } : stamped;
  return [...changes.values()].map(({ before, after }) => {
    if (!after) return { before };
    const retired =
      after.retired?.at === began ? { ...after.retired, ...retirement } : after.retired;
    if (after.kind === 'table') return { before, after: { ...after, retired } };
    const [conversion, arrival] = [
      after.conversion && restamp(after.conversion),
      after.arrival && restamp(after.arrival),
    ];
    return { before, after: { ...after, retired, conversion, arrival } };
  });
}
