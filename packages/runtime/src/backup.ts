import { resolve } from 'node:path';
import { copySqlite, type CopiedDatabase } from '@objectsmith/driver-sql';
import { encloseFiles, extractFiles } from '@objectsmith/files';
import { featuresOf, layoutOf } from './features.js';
import { SecretFile } from './secret-file.js';
import { invalidSetting, readSettings, type Settings, type SettingsSource } from './settings.js';
import { storageLocationOf } from './storage-location.js';

const TOOLS = {
  postgres: 'pg_dump',
  mysql: 'mariadb-dump or mysqldump, with --lock-all-tables',
};

/**
 * Copies the SQLite database of the settings to a new file, with the records' files, and the secret that was generated for it.
 * An `OS_SECRET` stays out, as all settings do. The app can go on running.
 */
export async function backUp(
  file: string,
  env: SettingsSource = process.env,
): Promise<CopiedDatabase & { missingFiles: number }> {
  const settings = readSettings(env);
  const source = databaseFile(settings);
  const enclose = settings.OS_SECRET === undefined ? new SecretFile(source).read() : undefined;
  const layout = layoutOf(featuresOf(settings));
  let missingFiles = 0;
  const copy = await copySqlite(source, resolve(file), layout, { enclose }, async (enclosure) => {
    missingFiles = await encloseFiles(enclosure, storageLocationOf(settings));
  });
  return { ...copy, missingFiles };
}

/** Makes the SQLite database of the settings from a backup, with its secret beside it, and puts its files into the store. It replaces no database or secret. */
export async function restore(
  file: string,
  env: SettingsSource = process.env,
): Promise<CopiedDatabase> {
  const settings = readSettings(env);
  const target = databaseFile(settings);
  const extract = (secret: string): void => new SecretFile(target).adopt(secret);
  return copySqlite(
    resolve(file),
    target,
    layoutOf(featuresOf(settings)),
    { extract },
    (enclosure) => extractFiles(enclosure, storageLocationOf(settings)),
  );
}

function databaseFile({ OS_DATABASE_URL: location }: Settings): string {
  if ('filename' in location) return location.filename;
  throw invalidSetting(
    `OS_DATABASE_URL: This is for SQLite. A server has its own tool: ${TOOLS[location.server]}.`,
  );
}
