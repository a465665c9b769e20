import type { MARKETPLACE_ROUTES } from '@objectsmith/spec';
import type { Handlers, Parts } from '../handler.js';
import { writeRequest } from '../write-request.js';

export function marketplaceHandlers({
  installLocal,
}: Parts): Handlers<keyof typeof MARKETPLACE_ROUTES> {
  return {
    installPackage: (request) => installLocal.install(request.caller, writeRequest(request)),
    uninstallPackage: (request) => installLocal.uninstall(request.caller, writeRequest(request)),
    listInstalled: () => installLocal.list(),
  };
}
