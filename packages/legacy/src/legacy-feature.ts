import {
  staysBehind,
  writeHandler,
  type FeatureWithRoutes,
  type Foundation,
} from '@objectsmith/feature';
import type { LEGACY_ROUTES } from '@objectsmith/spec';
import { uninstallParticipant } from './end-rows.js';
import { describeLegacy, isServed, legacyRows } from './legacy-rows.js';
import { LEGACY_ITEMS, MOVE_LEGACY_ITEMS } from './tables.js';
import { dropLegacy } from './verbs/drop-legacy.js';
import { migrateStoredMetadata } from './verbs/migrate-stored-metadata.js';
import { promoteLegacy } from './verbs/promote-legacy.js';

const current = ({ environment }: Foundation): ReturnType<typeof legacyRows> =>
  legacyRows(environment.database.reader, environment.current);

/** What protocol 17 left behind. */
export const legacy: FeatureWithRoutes<keyof typeof LEGACY_ROUTES> = {
  tables: [LEGACY_ITEMS],
  archive: [staysBehind('Legacy copies of items. Promote them first.', LEGACY_ITEMS)],
  migrations: [MOVE_LEGACY_ITEMS],
  participants: () => [uninstallParticipant],
  copies: (foundation) => async (organizationId, type) =>
    (await current(foundation))
      .filter(
        (row) =>
          row.type === type &&
          row.organizationId === organizationId &&
          isServed(row, foundation.types),
      )
      .map((row) => ({ ...row, body: { ...row.body, _legacy: true } })),
  async boot(parts) {
    const unserved = (await current(parts)).filter((row) => !isServed(row, parts.types));
    for (const row of describeLegacy(unserved).items) {
      parts.logger.warn(
        { legacy: row },
        `An organization's legacy ${row.type} "${row.name}" is not served. Promote it or drop it.`,
      );
    }
  },
  handlers: (parts) => ({
    listLegacy: async () => describeLegacy(await current(parts)),
    migrateStoredMetadata: writeHandler(parts.protocol.verb(migrateStoredMetadata)),
    promoteLegacy: writeHandler(parts.protocol.verb(promoteLegacy)),
    dropLegacy: writeHandler(parts.protocol.verb(dropLegacy)),
  }),
};
