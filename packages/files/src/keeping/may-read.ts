import { isRefusal, type Access } from '@objectsmith/core';
import type { ColumnEntry, StorageMap, Store } from '@objectsmith/driver-sql';
import { NOT_REMOVED } from '@objectsmith/identity';
import type { FileClaim, FilePlace } from '@objectsmith/engine';
import { own, reachesTable } from '@objectsmith/spec';
import { holdsFile, isTaken, WAITING_MS } from '../file-row.js';
import { FILES, type FileRow } from '../tables.js';

/** The file with an id that a caller gave. */
export async function findFile(store: Store, id: string): Promise<FileRow | undefined> {
  // PostgreSQL fails at some text, rather than finding nothing.
  if (!/^[\w-]{1,64}$/.test(id)) return undefined;
  // A signed address does not outlast the file's organization.
  return store.table(FILES).first({ id }, { matching: NOT_REMOVED });
}

/**
 * Whether a caller has uploaded a file in the last day, in an organization that they can reach now. Until it is saved, it is theirs alone.
 * Once it is saved, an API key has it only if it is for that object.
 */
export function isUploadOf({ user, scope, viewer, key }: Access, file: FileRow): boolean {
  return (
    viewer === undefined &&
    (!isTaken(file) || reachesTable(key, file.tableId)) &&
    file.uploadedBy === user?.id &&
    Date.now() < Date.parse(file.createdAt) + WAITING_MS &&
    (file.organizationId === '' ||
      scope.some((part) => part.organizationId === file.organizationId))
  );
}

/** The columns that a file's field has had. */
export function columnsOf(storage: StorageMap, { tableId, fieldId }: FilePlace): ColumnEntry[] {
  return storage.columnsOf(tableId).filter((each) => each.fieldId === fieldId);
}

/** Whether a caller finds a file when they `read` its field of its record. That is all there is to a file's access. */
export async function mayRead(
  file: FileRow & FilePlace,
  storage: StorageMap,
  read: FileClaim['read'],
): Promise<boolean> {
  const table = storage.tables.get(file.tableId);
  const field = columnsOf(storage, file).find(({ retired }) => !retired)?.field;
  if (table?.retired !== null || field === undefined) return false;
  try {
    return holdsFile(own(await read(table.object, file.recordId, field), field), file.id);
  } catch (error) {
    if (isRefusal(error) && error.httpStatus < 500) return false;
    throw error;
  }
}
