import { chunks, groupBy, present, remember } from '@objectsmith/core';
import type { ColumnEntry, StorageMap, Transaction } from '@objectsmith/driver-sql';
import { isBlank, type ChangeObserver, type Environment } from '@objectsmith/engine';
import { dueIn } from '@objectsmith/jobs';
import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { holdsFiles, LIMITS } from '@objectsmith/spec';
import { FILES } from '../tables.js';

// Nothing here deletes a file. It says which ones may have lost their last holder, and the sweep finds out.

/** Has the files of some records looked at. */
export async function releaseFiles(
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
): Promise<void> {
  for (const recordId of chunks(recordIds, LIMITS.records)) {
    await transaction.table(FILES).update({ tableId, recordId }, { dueAt: dueIn(0) });
  }
}

const known = new WeakMap<readonly ColumnEntry[], string[]>();

/** The ids of a table's fields that hold files, or once did. */
function fileFieldsIn(storage: StorageMap, tableId = ''): string[] {
  const columns = storage.columnsOf(tableId);
  return remember(known, columns, () =>
    columns.flatMap(({ shape, fieldId }) => (holdsFiles(shape) ? [fieldId] : [])),
  );
}

/** Hears of the writes that let go of files. */
export function releaseOnWrite(environment: Environment): ChangeObserver {
  return {
    watches(_registry, object, action) {
      const { storage } = environment.current;
      return action !== 'create' && fileFieldsIn(storage, storage.tableOf(object)?.id).length > 0;
    },
    rowsChanged(changes) {
      const { change: first, scene } = present(changes[0], 'a change');
      const fieldIds = fileFieldsIn(scene.snapshot.storage, first.tableId);
      const ids = changes.flatMap(({ change: { action, before, recordId } }) =>
        action === 'delete' || fieldIds.some((id) => !isBlank(before.get(id) ?? null))
          ? [recordId]
          : [],
      );
      return releaseFiles(scene.transaction, first.tableId, ids);
    },
    // A conversion keeps its old column, and that keeps the files.
    tableChanged: () => Promise.resolve(),
  };
}

/** A purge destroys what held the files of a field or an object. */
export const releaseOnPurge: CommitParticipant = {
  prepare(_context, { purge = [] }) {
    const columns = purge
      .filter((entry) => entry.kind === 'column')
      .filter(({ shape }) => holdsFiles(shape));
    if (columns.length === 0) return undefined;
    return {
      async commit({ store }) {
        for (const [tableId, own] of groupBy(columns, (each) => each.tableId)) {
          const fieldId = own.map((each) => each.fieldId);
          await store.table(FILES).update({ tableId, fieldId }, { dueAt: dueIn(0) });
        }
        return {};
      },
    };
  },
};
