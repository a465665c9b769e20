import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { ObjectsmithError } from '@objectsmith/core';
import {
  Database,
  describeLocation,
  explainAddon,
  type DatabaseLocation,
  type DatabaseTarget,
  type Layout,
} from '@objectsmith/driver-sql';
import { SecretFile } from './secret-file.js';
import { invalidSetting, type Settings } from './settings.js';

/** Opens the database that the settings name, or says which setting is at fault. */
export async function openDatabase(settings: Settings, layout: Layout): Promise<Database> {
  const { OS_DATABASE_URL: location, OS_SQLITE_DRIVER: driver } = settings;
  try {
    return await Database.open(targetOf(location, settings), layout);
  } catch (error) {
    if (error instanceof ObjectsmithError && error.code === 'DATABASE_FORMAT_UNSUPPORTED') {
      throw error;
    }
    const cure = explainAddon(error, driver);
    if (cure) throw invalidSetting(cure, error);
    const reason = reasonOf(error);
    if (reason.includes(`Cannot find module '${driver}'`)) {
      throw invalidSetting(`OS_SQLITE_DRIVER: Install the "${driver}" package to use it.`, error);
    }
    throw invalidSetting(
      `OS_DATABASE_URL: Cannot open ${describeLocation(location)}. ${reason}`,
      error,
    );
  }
}

/** A location, with how the settings say to reach a database. */
export function targetOf(location: DatabaseLocation, settings: Settings): DatabaseTarget {
  const timeoutMs = settings.OS_DATABASE_TIMEOUT * 1000;
  return 'filename' in location
    ? { ...location, driver: settings.OS_SQLITE_DRIVER, timeoutMs }
    : { ...location, poolSize: settings.OS_DATABASE_POOL, timeoutMs };
}

/** Why a database could not be opened, in a line. */
export function reasonOf(error: unknown): string {
  return String((error as Error).cause ?? error).split('\n')[0] ?? '';
}

/** For a command that works on an app. It must not make a new one, as opening a missing file would. */
export function demandDatabase({ OS_DATABASE_URL: location }: Settings): void {
  if (!('filename' in location) || existsSync(location.filename)) return;
  throw invalidSetting(`OS_DATABASE_URL: There is no database at ${location.filename}.`);
}

/** `OS_SECRET`, or else the secret kept beside the database file, made on first use. */
export function secretOf({ OS_SECRET: secret, OS_DATABASE_URL: location }: Settings): string {
  if (secret !== undefined) return secret;
  if (!('filename' in location)) {
    throw invalidSetting(
      'OS_SECRET: A database server needs it, and every node the same. Make one with: openssl rand -hex 32',
    );
  }
  const file = new SecretFile(location.filename);
  return file.read() ?? file.settle(randomBytes(32).toString('hex'));
}
