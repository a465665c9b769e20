import { constants, existsSync } from 'node:fs';
import { cp, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { DatabaseLocation } from '@objectsmith/driver-sql';
import type { Settings } from './settings.js';
import { storageLocationOf } from './storage-location.js';

/**
 * Without `OS_STORAGE_URL`, the folder of uploads follows from the database. This copies it to where the app will look with
 * another one, and gives that place. A second try passes over what is there.
 */
export async function copyFilesFolder(
  settings: Settings,
  target: DatabaseLocation,
  beforeEach: () => Promise<unknown>,
): Promise<string | undefined> {
  const from = storageLocationOf(settings);
  const to = storageLocationOf({ ...settings, OS_DATABASE_URL: target });
  if (!('folder' in from) || !('folder' in to)) return undefined;
  if (from.folder === to.folder || !existsSync(from.folder)) return undefined;
  await cp(from.folder, to.folder, {
    recursive: true,
    mode: constants.COPYFILE_FICLONE,
    async filter(source, copy) {
      await beforeEach();
      if (!existsSync(copy)) return true;
      const found = await stat(source);
      return found.isDirectory() || found.size !== (await stat(copy)).size;
    },
  });
  return resolve(to.folder);
}
