import type { SqliteDriver } from './sqlite-connection.js';

/** What to do about an error, if it says that a driver's native part is missing. */
export function explainAddon(error: unknown, driver: SqliteDriver): string | undefined {
  if (!String(error).includes('Could not locate the bindings file')) return undefined;
  return `The package "${driver}" is not built, since its install script has not run. From version 12 on, npm runs only those that "allowScripts" in package.json names. Run "npm approve-scripts ${driver}" and then "npm rebuild ${driver}". After a global install, install again with "--allow-scripts=${driver}". With pnpm, run "pnpm approve-builds".`;
}
