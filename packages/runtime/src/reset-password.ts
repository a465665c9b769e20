import { parseRequest } from '@objectsmith/core';
import { resetPassword as resetIn } from '@objectsmith/identity';
import { PasswordSchema } from '@objectsmith/spec';
import { featuresOf, layoutOf } from './features.js';
import { demandDatabase, openDatabase } from './open-database.js';
import { readSettings, type SettingsSource } from './settings.js';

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
  demandDatabase(settings);
  const chosen = parseRequest(PasswordSchema.optional(), password);
  const database = await openDatabase(settings, layoutOf(featuresOf(settings)));
  try {
    return await resetIn(database, email, chosen);
  } finally {
    await database.close();
  }
}
