import type { Logger } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { MetadataProtocol } from '@objectsmith/metadata-protocol';
import type { ConfigHook } from '@objectsmith/spec';

/** Warns at boot of what is there and has no effect. */
export function reportIdle(
  protocol: MetadataProtocol,
  registry: Snapshot['registry'],
  hooks: readonly ConfigHook[],
  logger: Logger,
): void {
  for (const row of protocol.listLegacy({ unserved: true }).items) {
    logger.warn(
      { legacy: row },
      `An organization's legacy ${row.type} "${row.name}" is not served. Promote it or drop it.`,
    );
  }
  for (const { name, object } of hooks.filter((hook) => !registry.object(hook.object))) {
    logger.warn(
      { hook: name, object },
      `A hook of the config is for "${object}", and there is no such object.`,
    );
  }
}
