import { writeHandler, type FeatureWithRoutes } from '@objectsmith/feature';
import { by, type MARKETPLACE_ROUTES } from '@objectsmith/spec';
import { installPackage } from './install-package.js';
import type { NpmRegistry } from './npm/registry-client.js';
import { uninstallPackage } from './uninstall-package.js';

/** Installs packages into a live environment. Without a registry, they come by manifest only. */
export function cloudConnection(
  registry: NpmRegistry | undefined,
): FeatureWithRoutes<keyof typeof MARKETPLACE_ROUTES> {
  return {
    handlers: ({ environment, protocol }) => ({
      installPackage: writeHandler(protocol.verb(installPackage(registry))),
      uninstallPackage: writeHandler(protocol.verb(uninstallPackage)),
      async listInstalled({ caller }) {
        const all = [...environment.current.registry.packages.values()]
          .filter(({ source }) => source === 'installed')
          .map(({ manifest, installedAt, installedBy }) => ({
            manifestId: manifest.id,
            version: manifest.version,
            installedAt,
            installedBy,
          }))
          .sort(by(({ manifestId }) => manifestId));
        const items = await protocol.visibility.packages(
          caller,
          all,
          ({ manifestId }) => manifestId,
        );
        return { items, total: items.length };
      },
    }),
  };
}
