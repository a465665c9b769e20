import { once } from 'node:events';
import { isWalled, ObjectsmithError } from '@objectsmith/core';
import type { CoreParts, Handlers } from '@objectsmith/feature';
import { API_ROOT, type SYSTEM_ROUTES } from '@objectsmith/spec';
import { openApiDocument } from '../../openapi/openapi-document.js';
import { VERSION } from '../../version.js';

const SERVICES = {
  data: 'data',
  metadata: 'meta',
  packages: 'packages',
  auth: 'auth',
  analytics: 'analytics',
  automation: 'automation',
  i18n: 'i18n',
  storage: 'storage',
  notifications: 'notifications',
};

/** A proxy should learn of a silent database sooner than a statement times out. */
const READY_MS = 3000;

export function systemHandlers(
  { environment, engine, protocol }: CoreParts,
  sendsMail: boolean,
): Handlers<keyof typeof SYSTEM_ROUTES> {
  return {
    health: () => ({ status: 'ok' }),
    async ready() {
      const signal = AbortSignal.timeout(READY_MS);
      const silence = once(signal, 'abort').then(() => signal.throwIfAborted());
      await Promise.race([environment.database.reader.revisions(), silence]).catch(
        (cause: unknown) => {
          throw new ObjectsmithError(
            'SERVICE_UNAVAILABLE',
            'The database does not answer.',
            undefined,
            { cause },
          );
        },
      );
      return { status: 'ready' };
    },
    async openApi({ caller }) {
      const { items } = await protocol.items.list(caller, 'object');
      const { objects, fields } = engine.permissions(caller);
      const usable = items.filter(({ name }) => Object.hasOwn(objects, name as string));
      return openApiDocument(
        VERSION,
        usable,
        (object, field) => fields[`${object}.${field}`]?.readable !== false,
      );
    },
    discovery: () => ({
      name: 'Objectsmith',
      version: VERSION,
      routes: Object.fromEntries(
        Object.entries(SERVICES).map(([name, path]) => [name, `${API_ROOT}/${path}`]),
      ),
      capabilities: {
        search: { enabled: true },
        transactionalBatch: { enabled: true },
        multiTenant: { enabled: isWalled(environment.tenancy.posture) },
        crossOrganization: { enabled: environment.tenancy.posture === 'group' },
        automation: { enabled: true },
        export: { enabled: true },
        chunkedUpload: { enabled: true },
        notifications: { enabled: true },
        mail: { enabled: sendsMail },
      },
    }),
  };
}
