import { existsSync } from 'node:fs';
import { parseRequest } from '@objectsmith/core';
import { resetPassword as resetIn } from '@objectsmith/identity';
import { PasswordSchema } from '@objectsmith/spec';
import { featuresOf, layoutOf } from './features.js';
import { openDatabase } from './open-database.js';
import { invalidSetting, readSettings, type SettingsSource } from './settings.js';

/**
 * Sets a user's password, by default a generated one, straight in the database. It needs no sign-in,
 * so the operator can use it too. A running server ends the user's sessions within a second.
 */
export async function resetPassword(
  email: string,
  password?: string,
  env: SettingsSource = process.env,
): Promise<string> {
  const settings = readSettings(env);
  const { OS_DATABASE_URL: location } = settings;
  if ('filename' in location && !existsSync(location.filename)) {
    throw invalidSetting(`OS_DATABASE_URL: There is no database at ${location.filename}.`);
  }
  const chosen = parseRequest(PasswordSchema.optional(), password);
  const database = await openDatabase(settings, layoutOf(featuresOf(settings)));
  try {
    return await resetIn(database, email, chosen);
  } finally {
    await database.close();
  }
}
