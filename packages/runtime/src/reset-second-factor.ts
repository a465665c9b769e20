import { resetSecondFactor as resetIn } from '@objectsmith/identity';
import { featuresOf, layoutOf } from './features.js';
import { demandDatabase, openDatabase } from './open-database.js';
import { readSettings, type SettingsSource } from './settings.js';

/**
 * Takes a user's second factor away, straight in the database, and ends their sessions. It needs no sign-in,
 * so the operator can use it too. Gives whether they had one.
 */
export async function resetSecondFactor(
  email: string,
  env: SettingsSource = process.env,
): Promise<boolean> {
  const settings = readSettings(env);
  demandDatabase(settings);
  const database = await openDatabase(settings, layoutOf(featuresOf(settings)));
  try {
    return await resetIn(database, email);
  } finally {
    await database.close();
  }
}
