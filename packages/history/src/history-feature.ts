import { addKeyColumn } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { onFirstRequest, staysBehind, type FeatureWithRoutes } from '@objectsmith/feature';
import { HISTORY_ROUTES } from '@objectsmith/spec';
import { dropRounds, numberChanges } from './log/number-changes.js';
import { logEraser } from './log/log-eraser.js';
import { purgeLog } from './log/purge-log.js';
import { recorder } from './log/recorder.js';
import { Retention } from './log/retention.js';
import { CHANGES, ENTRIES, LOG } from './tables.js';

/** Logs every write of a record for so many `days`. With 0 it logs nothing, and clears away what it has. */
export function history({
  days,
}: {
  days: number;
}): FeatureWithRoutes<keyof typeof HISTORY_ROUTES> {
  const retention = new Retention(days);
  return {
    tables: [CHANGES, ENTRIES, LOG],
    migrations: [addKeyColumn(CHANGES)],
    archive: [staysBehind('History and the trash stay where they were written.', CHANGES, ENTRIES)],
    observers: () => (days > 0 ? [recorder] : []),
    newChangeId: days > 0 ? newId : undefined,
    participants: () => [purgeLog],
    afterCopy: dropRounds,
    eraser: () => logEraser,
    boot: ({ environment }) => retention.begin(environment.database),
    clocks: ({ environment: { database } }) => [
      () => numberChanges(database),
      () => retention.sweep(database),
    ],
    handlers: (core) =>
      onFirstRequest(HISTORY_ROUTES, async () => {
        const { historyHandlers } = await import('./history-handlers.js');
        return historyHandlers({ ...core, retention });
      }),
  };
}
