import { resetSecondFactor as resetIn } from '@objectsmith/identity';
import { readSettings, type SettingsSource } from './settings.js';
import { withDatabase } from './with-database.js';

/**
 * Takes a user's second factor away, straight in the database, and ends their sessions. It needs no sign-in,
 * so the operator can use it too. Gives whether they had one.
 */
export async function resetSecondFactor(
  email: string,
  env: SettingsSource = process.env,
): Promise<boolean> {
  return withDatabase(readSettings(env), (database) => resetIn(database, email));
}
