import type { StorageLocation } from '@objectsmith/files';
import type { Settings } from './settings.js';

/** Where files are kept: in `OS_STORAGE_URL`, or else beside the database file, or where that would be. */
export function storageLocationOf({
  OS_STORAGE_URL: named,
  OS_DATABASE_URL: database,
}: Settings): StorageLocation {
  return (
    named ?? {
      folder: 'filename' in database ? `${database.filename}.files` : '.objectsmith/files',
    }
  );
}
