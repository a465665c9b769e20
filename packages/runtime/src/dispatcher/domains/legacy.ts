import type { LEGACY_ROUTES } from '@objectsmith/spec';
import type { Handlers, Parts } from '../handler.js';
import { writeRequest } from '../write-request.js';

export function legacyHandlers({ protocol }: Parts): Handlers<keyof typeof LEGACY_ROUTES> {
  return {
    migrateStoredMetadata: (request) =>
      protocol.migrateStoredMetadata(request.caller, writeRequest(request)),
    listLegacy: () => protocol.listLegacy(),
    promoteLegacy: (request) => protocol.promoteLegacy(request.caller, writeRequest(request)),
    dropLegacy: (request) => protocol.dropLegacy(request.caller, writeRequest(request)),
  };
}
