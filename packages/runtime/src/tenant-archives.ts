import type * as Archive from '@objectsmith/archive';
import { staysBehind, type ArchivePart } from '@objectsmith/feature';
import { createRuntime } from './create-runtime.js';
import { RECEIPTS } from './dispatcher/receipts.js';
import { featuresOf } from './features.js';
import { demandDatabase, secretOf } from './open-database.js';
import { readSettings, type Settings, type SettingsSource } from './settings.js';
import { withDatabase } from './with-database.js';

/** Writes an organization, named by its slug or id, from the database of the settings to a new file. The app can go on running. */
export async function exportTenant(
  organization: string,
  file: string,
  options: Archive.ExportOptions = {},
  env: SettingsSource = process.env,
): Promise<Archive.ExportReport> {
  const { settings, archive, parts, proofs } = await prepare(env);
  return withDatabase(settings, (database) =>
    archive.exportTenant({ database, parts, proofs }, organization, file, options),
  );
}

/** Brings such a file into the database of the settings, whole or not at all. A running app serves it within a second. */
export async function importTenant(
  file: string,
  options: Archive.ImportOptions = {},
  env: SettingsSource = process.env,
): Promise<Archive.ImportReport> {
  const { archive, parts, proofs } = await prepare(env);
  const runtime = await createRuntime({
    routeSchemas: false,
    lazyRoutes: true,
    env: { ...env, OS_LOG_LEVEL: 'error' },
  });
  try {
    const { environment, engine, identity } = runtime;
    return await archive.importTenant(
      { environment, engine, identity, parts, proofs },
      file,
      options,
    );
  } finally {
    await runtime.close();
  }
}

/** What an export and an import both begin with. The package loads only now. */
async function prepare(env: SettingsSource): Promise<{
  settings: Settings;
  archive: typeof Archive;
  parts: ArchivePart[];
  proofs: Archive.AccountProofs;
}> {
  const settings = readSettings(env);
  demandDatabase(settings);
  const archive = await import('@objectsmith/archive');
  const parts = await archivePartsOf(settings);
  const proofs = new archive.AccountProofs(secretOf(settings));
  return { settings, archive, parts, proofs };
}

/** What the core and every feature say of their tables. */
export async function archivePartsOf(settings: Settings): Promise<ArchivePart[]> {
  const { CORE_PARTS } = await import('@objectsmith/archive');
  return [
    ...CORE_PARTS,
    staysBehind('A request is repeated only where it was sent.', RECEIPTS),
    ...featuresOf(settings).all.flatMap(({ archive = [] }) => archive),
  ];
}
