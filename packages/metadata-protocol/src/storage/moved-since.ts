import type { Snapshot } from '@objectsmith/engine';
import type { Conflict } from '../change-set.js';
import type { UndoHints } from './undo-hints.js';

/**
 * The names in some objects that no longer stand for the storage which the undone commits left under
 * them. Their definitions may well merge, but the undo would hit another field, or another object.
 */
export function movedSince(
  { storage }: Snapshot,
  hints: UndoHints,
  objects: ReadonlySet<string>,
): Conflict[] {
  return [...hints.became.values()].flatMap((left): Conflict[] => {
    if (!left || left.retired) return [];
    if (left.kind === 'table') {
      const now = storage.tables.get(left.id);
      const moved =
        (now && !now.retired && now.object !== left.object) === true ||
        (storage.tableOf(left.object) ?? left).id !== left.id;
      return moved && objects.has(left.object)
        ? [{ type: 'object', name: left.object, paths: ['name'] }]
        : [];
    }
    const table = storage.tables.get(left.tableId);
    const moved = storage
      .columnsOf(left.tableId)
      .some((now) => !now.retired && (now.fieldId === left.fieldId) !== (now.field === left.field));
    return table && moved && objects.has(table.object)
      ? [{ type: 'object', name: table.object, paths: [`fields.${left.field}`] }]
      : [];
  });
}
