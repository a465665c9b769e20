import { addKeyColumn } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import {
  staysBehind,
  type CoreParts,
  type FeatureWithRoutes,
  type Handlers,
} from '@objectsmith/feature';
import type { HISTORY_ROUTES } from '@objectsmith/spec';
import { eraseRecord } from './go-back/erase-record.js';
import { restoreRecord } from './go-back/restore-record.js';
import { rewindChanges } from './go-back/rewind-changes.js';
import { undoChange } from './go-back/undo-change.js';
import { undoKeyChanges } from './go-back/undo-key-changes.js';
import { Streams } from './live/streams.js';
import { dropRounds, numberChanges } from './log/number-changes.js';
import { logEraser } from './log/log-eraser.js';
import { purgeLog } from './log/purge-log.js';
import { recorder } from './log/recorder.js';
import { Retention } from './log/retention.js';
import type { Parts } from './parts.js';
import { getChange, listChanges } from './reads/list-changes.js';
import { listTrash } from './reads/list-trash.js';
import { recordHistory } from './reads/record-history.js';
import { CHANGES, ENTRIES, LOG } from './tables.js';

type Routes = keyof typeof HISTORY_ROUTES;

/** Logs every write of a record for so many `days`. With 0 it logs nothing, and clears away what it has. */
export function history({ days }: { days: number }): FeatureWithRoutes<Routes> {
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
    handlers: (core: CoreParts) => handlers({ ...core, retention }),
  };
}

function handlers(parts: Parts): Handlers<Routes> {
  const streams = new Streams(parts);
  return {
    recordHistory: (request) => recordHistory(parts, request),
    listChanges: (request) => listChanges(parts, request),
    getChange: (request) => getChange(parts, request),
    undoChange: (request) => undoChange(parts, request),
    rewindChanges: (request) => rewindChanges(parts, request),
    undoKeyChanges: (request) => undoKeyChanges(parts, request),
    listTrash: (request) => listTrash(parts, request),
    restoreRecord: (request) => restoreRecord(parts, request),
    eraseRecord: (request) => eraseRecord(parts, request),
    realtime: (request) => streams.open(request),
  };
}
