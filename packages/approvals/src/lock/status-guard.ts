import { chunks, groupBy, ObjectsmithError } from '@objectsmith/core';
import { editedFields, type ChangeObserver, type StoredChange } from '@objectsmith/engine';
import { LIMITS, own } from '@objectsmith/spec';
import { REQUESTS, type RequestRow } from '../tables.js';
import type { WatchedTables } from './watched-tables.js';

const COLUMNS = ['recordId', 'status', 'terms', 'createdAt', 'completedAt'] as const;

type Asked = Pick<RequestRow, (typeof COLUMNS)[number]>;

/**
 * Between an edit and the request that it leads to, a record has the new values and the old status. This keeps
 * a rewind or an undo from bringing that state back, with values that nobody has approved.
 */
export function statusGuard(watched: WatchedTables): ChangeObserver {
  return {
    watches: (registry, object, action) =>
      action === 'update' || (action === 'create' && watched.isAskedAbout(registry, object)),
    async rowsChanged(changes) {
      const [{ change, scene }] = changes as [StoredChange];
      const { tableId, cause } = change;
      if (cause.kind !== 'rewind' && cause.kind !== 'undo') return;
      if (!watched.has(scene.snapshot.registry, scene.object, tableId)) return;
      for (const some of chunks(changes, LIMITS.records)) {
        const recordId = some.map((each) => each.change.recordId);
        const requests = await scene.transaction
          .table(REQUESTS)
          .find({ tableId, recordId }, { only: COLUMNS, orderBy: ['createdAt', 'id'] });
        const byRecord = groupBy(requests, (request) => request.recordId);
        for (const each of some) {
          const asked = byRecord.get(each.change.recordId) ?? [];
          if (cause.kind === 'undo') guardUndo(each, asked, cause.undoneAt ?? '');
          else await guardRewind(each, asked, cause.subject ?? '');
        }
      }
    },
    tableChanged: () => Promise.resolve(),
  };
}

/** The status may go back with the edit that led to a request. It may not alone, nor with the step that asked. */
function guardUndo({ change }: StoredChange, asked: readonly Asked[], undoneAt: string): void {
  const edited = editedFields(change);
  const approving = edited.filter((fieldId) => change.after.get(fieldId) === 'approved');
  const own = asked.filter(({ terms }) => approving.includes(terms.statusFieldId ?? ''));
  if (own.length === 0 || own.at(-1)?.status === 'approved') return;
  const wasOpen = ({ createdAt, completedAt }: Asked): boolean =>
    createdAt <= undoneAt && (completedAt === null || undoneAt <= completedAt);
  if (edited.length > 1 && !own.some(wasOpen)) return;
  throw new ObjectsmithError(
    'CHANGE_CONFLICT',
    'It would read as approved, and its last request was not. Undo the edit that led to that request.',
  );
}

async function guardRewind(
  { change, scene }: StoredChange,
  asked: readonly Asked[],
  moment: string,
): Promise<void> {
  for (const { terms, createdAt, completedAt } of asked) {
    const began = terms.runStartedAt ?? createdAt;
    if (began > moment || completedAt === null || completedAt <= moment) continue;
    const column = scene.snapshot.storage
      .columnsOf(change.tableId)
      .find(({ fieldId, retired }) => fieldId === terms.statusFieldId && !retired);
    if (!column || own(await scene.record(), column.field) !== 'approved') continue;
    throw new ObjectsmithError(
      'CHANGE_CONFLICT',
      `At that moment it still read as approved, and was yet to be asked about. Rewind to before ${began}, or after ${completedAt}.`,
    );
  }
}
