import type { Database } from '@objectsmith/driver-sql';
import { featuresOf, layoutOf } from './features.js';
import { demandDatabase, openDatabase } from './open-database.js';
import type { Settings } from './settings.js';

/** Runs a command's work on the database of an app, without booting that. */
export async function withDatabase<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  demandDatabase(settings);
  const database = await openDatabase(settings, layoutOf(featuresOf(settings)));
  return work(database).finally(() => database.close());
}
