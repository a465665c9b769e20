import type { Handlers } from '@objectsmith/feature';
import type { HISTORY_ROUTES } from '@objectsmith/spec';
import { eraseRecord } from './go-back/erase-record.js';
import { restoreRecord } from './go-back/restore-record.js';
import { rewindChanges } from './go-back/rewind-changes.js';
import { undoChange } from './go-back/undo-change.js';
import { undoKeyChanges } from './go-back/undo-key-changes.js';
import { Streams } from './live/streams.js';
import type { Parts } from './parts.js';
import { getChange, listChanges } from './reads/list-changes.js';
import { listTrash } from './reads/list-trash.js';
import { recordHistory } from './reads/record-history.js';

export function historyHandlers(parts: Parts): Handlers<keyof typeof HISTORY_ROUTES> {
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
