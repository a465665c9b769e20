import { resolve } from 'node:path';
import { copySqlite, type CopiedDatabase } from '@objectsmith/driver-sql';
import { featuresOf, layoutOf } from './features.js';
import { invalidSetting, readSettings, type Settings, type SettingsSource } from './settings.js';

const TOOLS = {
  postgres: 'pg_dump',
  mysql: 'mariadb-dump or mysqldump, with --single-transaction',
};

/** Copies the SQLite database of the settings to a new file. The app can go on running. The secret is not copied. */
export async function backUp(
  file: string,
  env: SettingsSource = process.env,
): Promise<CopiedDatabase> {
  const settings = readSettings(env);
  return copySqlite(databaseFile(settings), resolve(file), layoutOf(featuresOf(settings)));
}

/** Makes the SQLite database of the settings from a backup. It replaces none. */
export async function restore(
  file: string,
  env: SettingsSource = process.env,
): Promise<CopiedDatabase> {
  const settings = readSettings(env);
  return copySqlite(resolve(file), databaseFile(settings), layoutOf(featuresOf(settings)));
}

function databaseFile({ OS_DATABASE_URL: location }: Settings): string {
  if ('filename' in location) return location.filename;
  throw invalidSetting(
    `OS_DATABASE_URL: This is for SQLite. A server has its own tool: ${TOOLS[location.server]}.`,
  );
}
