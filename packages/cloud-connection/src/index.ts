import type { Environment } from '@objectsmith/engine';
import type { MetadataProtocol, Write } from '@objectsmith/metadata-protocol';
import { by, type RouteAnswer } from '@objectsmith/spec';
import { installPackage } from './install-package.js';
import type { NpmRegistry } from './npm/registry-client.js';
import { uninstallPackage } from './uninstall-package.js';

export type { NpmRegistry };

/** Installing packages into a live environment, through the one write path. */
export interface InstallLocal {
  install: Write<RouteAnswer<'installPackage'>>;
  uninstall: Write<RouteAnswer<'uninstallPackage'>>;
  list(): RouteAnswer<'listInstalled'>;
}

/** Without a registry, packages come by manifest only. */
export function createInstallLocal(
  environment: Environment,
  protocol: MetadataProtocol,
  registry?: NpmRegistry,
): InstallLocal {
  return {
    install: protocol.verb(installPackage(registry)),
    uninstall: protocol.verb(uninstallPackage),
    list() {
      const items = [...environment.current.registry.packages.values()]
        .filter(({ source }) => source === 'installed')
        .map(({ manifest, installedAt, installedBy }) => ({
          manifestId: manifest.id,
          version: manifest.version,
          installedAt,
          installedBy,
        }))
        .sort(by(({ manifestId }) => manifestId));
      return { items, total: items.length };
    },
  };
}
