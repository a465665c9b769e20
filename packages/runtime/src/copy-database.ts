import { ObjectsmithError } from '@objectsmith/core';
import {
  describeLocation,
  parseDatabaseUrl,
  RUNNING_CHANGE,
  type CopyProgress,
  type CopyReport,
  type DatabaseLocation,
  type RecordTable,
  type Store,
} from '@objectsmith/driver-sql';
import { loadSnapshot, typeOfColumn } from '@objectsmith/engine';
import { indexesOf } from '@objectsmith/metadata-protocol';
import { copyFilesFolder } from './copy-files-folder.js';
import { featuresOf, layoutOf } from './features.js';
import { demandDatabase, openDatabase, reasonOf, targetOf } from './open-database.js';
import { SecretFile } from './secret-file.js';
import { readSettings, type Settings, type SettingsSource } from './settings.js';

export interface CopyOptions {
  /** Copies the database as it stood at the start, although it is written to meanwhile. */
  whileRunning?: boolean | undefined;
  onProgress?: ((progress: CopyProgress) => void) | undefined;
}

export interface DatabaseCopy extends CopyReport {
  /** Without a password. */
  target: string;
  /** The file with the secret that the copy needs, where `OS_SECRET` gives none. */
  secretFile: string | undefined;
  /** Where the uploads have been copied to, if the target looks for them in another folder. */
  filesFolder: string | undefined;
}

/** Copies the database of the settings into an empty one of any kind, whole or not at all. The source stays as it is. */
export async function copyDatabase(
  url: string,
  { whileRunning = false, onProgress = () => undefined }: CopyOptions = {},
  env: SettingsSource = process.env,
): Promise<DatabaseCopy> {
  const [settings, location] = [readSettings(env), locationOf(url)];
  const target = describeLocation(location);
  demandDatabase(settings);
  const features = featuresOf(settings);
  const layout = layoutOf(features);
  const kept = secretFileOf(settings);
  const source = await openDatabase(settings, layout);
  let filesFolder: string | undefined;
  try {
    const report = await source.copyTo(
      targetOf(location, settings),
      {
        layout,
        recordTables,
        allowsWrites: whileRunning,
        onProgress,
        async finish(transaction, view) {
          for (const feature of features.all) await feature.afterCopy?.(transaction);
          filesFolder = await copyFilesFolder(settings, location, () =>
            view.revisions().then(() => transaction.revisions()),
          );
          const secret = kept?.read();
          if (secret === undefined || !('filename' in location)) return;
          new SecretFile(location.filename).adopt(secret);
        },
      },
      (cause) => {
        throw invalidTarget(`Cannot open ${target}. ${reasonOf(cause)}`, cause);
      },
    );
    const secretFile = kept?.read() === undefined ? undefined : kept.path;
    return { target, ...report, secretFile, filesFolder };
  } finally {
    await source.close();
  }
}

/** Every table of the storage map, with its retired columns. A retired table has no indexes. */
async function recordTables(store: Store): Promise<RecordTable[]> {
  if (await store.table(RUNNING_CHANGE).first()) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      'A large change of metadata is under way. Let it end first; if it was cut off, start the app for a minute, which clears it away.',
    );
  }
  const snapshot = await loadSnapshot(store);
  const { storage } = snapshot;
  return [...storage.tables.values()].map(({ id, table, object, retired }) => ({
    name: table,
    fields: storage.columnsOf(id).map((each) => ({ name: each.column, type: typeOfColumn(each) })),
    indexes: retired ? [] : [...indexesOf(snapshot, object).values()],
  }));
}

function secretFileOf({
  OS_SECRET: secret,
  OS_DATABASE_URL: at,
}: Settings): SecretFile | undefined {
  return secret === undefined && 'filename' in at ? new SecretFile(at.filename) : undefined;
}

function locationOf(url: string): DatabaseLocation {
  try {
    return parseDatabaseUrl(url);
  } catch (cause) {
    throw invalidTarget((cause as Error).message, cause);
  }
}

function invalidTarget(reason: string, cause: unknown): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', `The target: ${reason}`, undefined, { cause });
}
