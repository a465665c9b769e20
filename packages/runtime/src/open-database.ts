import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ObjectsmithError } from '@objectsmith/core';
import { Database } from '@objectsmith/driver-sql';
import { invalidSetting, type Settings } from './settings.js';

/** Opens the database that the settings name, or says which setting is at fault. */
export async function openDatabase({
  OS_DATABASE_URL: filename,
  OS_SQLITE_DRIVER: driver,
}: Settings): Promise<Database> {
  try {
    return await Database.open({ filename, driver });
  } catch (error) {
    if (error instanceof ObjectsmithError && error.code === 'DATABASE_FORMAT_UNSUPPORTED') {
      throw error;
    }
    const [reason = ''] = String((error as Error).cause ?? error).split('\n');
    if (reason.includes('Knex: run')) {
      throw invalidSetting(`OS_SQLITE_DRIVER: Install the "${driver}" package to use it.`, error);
    }
    throw invalidSetting(`OS_DATABASE_URL: Cannot open ${filename}. ${reason}`, error);
  }
}

/** `OS_SECRET`, or else the secret kept beside the database file, made on first use. */
export function secretOf({ OS_SECRET: secret, OS_DATABASE_URL: filename }: Settings): string {
  if (secret !== undefined) return secret;
  const path = `${filename}.secret`;
  if (!existsSync(path)) {
    // Linked into place whole, so that two nodes which start at once agree, and a crash leaves no empty file.
    const draft = `${path}.${randomBytes(4).toString('hex')}`;
    writeFileSync(draft, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, 'utf8').trim();
}
