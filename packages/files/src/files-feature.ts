import { onFirstRequest, type CoreParts, type FeatureWithRoutes } from '@objectsmith/feature';
import type { Limit } from '@objectsmith/quotas';
import { STORAGE_ROUTES } from '@objectsmith/spec';
import { Addresses } from './addresses.js';
import { filesInArchive } from './archive.js';
import { deleteFiles, discardKind } from './keeping/discard.js';
import { keeper } from './keeping/keeper.js';
import { releaseFiles, releaseOnPurge, releaseOnWrite } from './keeping/release-files.js';
import { sweepFiles } from './keeping/sweep-files.js';
import type { Parts } from './parts.js';
import { Shelf } from './stores/shelf.js';
import type { StorageLocation } from './stores/storage-location.js';
import { FILE_STORE, FILES } from './tables.js';

const ERASE_BATCH = 200;

export interface FileOptions {
  location: StorageLocation;
  /** The public address, where a setting names it. */
  baseUrl: string | undefined;
  /** How much each organization may store. */
  megabytes: Limit | undefined;
  rateLimit: boolean;
}

/** Keeps the files of records, for as long as anything can bring them back. */
export function files({
  location,
  baseUrl,
  megabytes,
  rateLimit,
}: FileOptions): FeatureWithRoutes<keyof typeof STORAGE_ROUTES> {
  const shelf = new Shelf(location);
  const partsOf = (core: CoreParts): Parts => ({
    ...core,
    shelf,
    megabytes,
    addresses: new Addresses(core.secret, baseUrl),
  });
  return {
    tables: [FILES, FILE_STORE],
    files: keeper,
    onErased: releaseFiles,
    archive: [filesInArchive(shelf)],
    observers: ({ environment }) => [releaseOnWrite(environment)],
    participants: () => [releaseOnPurge],
    slowJobs: (core) => [discardKind(partsOf(core))],
    clocks: ({ environment }) => [sweepFiles(environment)],
    eraser: () => ({
      async organization(erasure) {
        const { organizationId } = erasure;
        for (let count = ERASE_BATCH; count === ERASE_BATCH;) {
          count = await erasure.batch(async (transaction) => {
            const rows = await transaction
              .table(FILES)
              .find({ organizationId }, { limit: ERASE_BATCH });
            await deleteFiles(transaction, rows);
            return rows.length;
          });
        }
      },
    }),
    async boot({ environment: { database }, logger }) {
      if (!(await database.reader.table(FILE_STORE).first())) return;
      // The rest of the app is served all the same, and the store is asked again at each use.
      await shelf.open(database).catch((error: unknown) => {
        logger.error({ err: error }, 'Files can be neither uploaded nor downloaded on this node.');
      });
    },
    handlers: (core) =>
      onFirstRequest(STORAGE_ROUTES, async () => {
        const { fileHandlers } = await import('./file-handlers.js');
        return fileHandlers(partsOf(core), rateLimit);
      }),
  };
}
