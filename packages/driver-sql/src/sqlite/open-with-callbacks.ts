import { onFirstUse } from '@objectsmith/core';
import type { CallbackDatabase } from './callback-connection.js';

const sqlite3 = onFirstUse('sqlite3', import.meta.url) as () => {
  Database: new (filename: string, done: (error: Error | null) => void) => CallbackDatabase;
};

/** Opens a file with the `sqlite3` package, which whoever wants it has to install. */
export function openWithCallbacks(filename: string): Promise<CallbackDatabase> {
  return new Promise((resolve, reject) => {
    const { Database } = sqlite3();
    const database = new Database(filename, (error) => (error ? reject(error) : resolve(database)));
  });
}
