import { present } from '@objectsmith/core';
import { Fault, storedValuer, type Snapshot, type Viewpoint } from '@objectsmith/engine';
import { sameJson, USER_OBJECT } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Recomputation, TableBinding } from '../storage/table-binding.js';
import { checkTargets } from './check-targets.js';
import type { FutureRow } from './future-row.js';

/**
 * Works out stored expressions in a batch of rows, as each row's last write would have: the clock
 * stands at its `updated_at`, and the user is its `updated_by`.
 */
export function recomputerOf(
  context: ChangeContext,
  next: Snapshot,
  { object, columns }: TableBinding,
  stale: readonly Recomputation[],
): (rows: readonly FutureRow[]) => Promise<void> {
  if (stale.length === 0) return () => Promise.resolve();
  const compute = storedValuer(object, next.storage);
  const userFields = stale.some(({ readsUser }) => readsUser) ? ['email', 'name'] : [];

  return async (rows) => {
    const writers = new Set(rows.flatMap((row) => (row.get('updated_by') as string | null) ?? []));
    const users = await context.services.engine.valuesOf(context, USER_OBJECT, userFields, [
      ...writers,
    ]);
    const viewpointOf = (row: FutureRow): Viewpoint => {
      const id = row.get('updated_by') as string | null;
      const { email = null, name = null } = users.get(id ?? '') ?? {};
      return {
        now: new Date(row.get('updated_at') as string),
        timeZone: context.services.engine.zoneOf(row.organizationId),
        user: { id, email, name, organization_id: row.organizationId, positions: [] },
      };
    };
    for (const { name } of stale) {
      const binding = columns.find(({ field }) => field.name === name);
      for (const row of rows) {
        const cell = present(row.cells.get(name), `the cell of "${name}"`);
        // A default is for where the backfill gave nothing.
        if (binding?.field.expression === undefined && (cell.value !== null || cell.fault)) {
          continue;
        }
        const result = compute(name, row.get, viewpointOf(row));
        const [value, fault] = result instanceof Fault ? [null, result] : [result, undefined];
        const shown = binding?.source?.shape.type === binding?.field.type ? cell.was : cell.value;
        Object.assign(cell, { value, fault, recomputed: !fault && !sameJson(value, shown) });
      }
      if (binding?.field.reference) await checkTargets(context, next, binding, rows);
    }
  };
}
