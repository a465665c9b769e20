import { remember } from '@objectsmith/core';
import { definitionOf, type Registry } from '@objectsmith/registry';
import { byName, type EndpointDefinition } from '@objectsmith/spec';
import { endpointFaults, operationOf, rivalOf } from './endpoint-rules.js';

/** An endpoint that is served. */
export interface ArmedEndpoint extends EndpointDefinition {
  /** It takes no sign-in, and treats everyone as a stranger. */
  isOpen: boolean;
}

const known = new WeakMap<Registry, Map<string, ArmedEndpoint>>();

/** By method and path. Of two that an older database holds for one path, neither is served. */
export function armedEndpoints(registry: Registry): ReadonlyMap<string, ArmedEndpoint> {
  return remember(known, registry, () => {
    const rows = registry.list('api').sort(byName);
    return new Map(
      rows.flatMap((row): [string, ArmedEndpoint][] => {
        const endpoint = definitionOf(row, 'api');
        if (!endpoint || !registry.isEnabled(row.packageId)) return [];
        if (rivalOf(endpoint, registry) || endpointFaults(endpoint, row, registry).length > 0) {
          return [];
        }
        return [[operationOf(endpoint), { ...endpoint, isOpen: endpoint.authRequired === false }]];
      }),
    );
  });
}
