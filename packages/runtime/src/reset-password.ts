import { parseRequest } from '@objectsmith/core';
import { resetPassword as resetIn } from '@objectsmith/identity';
import { PasswordSchema } from '@objectsmith/spec';
import { readSettings, type SettingsSource } from './settings.js';
import { withDatabase } from './with-database.js';

/**
 * Sets a user's password, by default a generated one, straight in the database. It needs no sign-in,
 * so the operator can use it too. A running server ends the user's sessions within a second.
 */
export async function resetPassword(
  email: string,
  password?: string,
  env: SettingsSource = process.env,
): Promise<string> {
  const chosen = parseRequest(PasswordSchema.optional(), password);
  return withDatabase(readSettings(env), (database) => resetIn(database, email, chosen));
}
