import type { Registry } from '@objectsmith/registry';
import { ENDPOINT_ROUTES, own, type Route, type RouteId } from '@objectsmith/spec';
import { armedEndpoints, type ArmedEndpoint } from './armed-endpoints.js';
import { APPS, operationOf } from './endpoint-rules.js';

/** The endpoint that is served at an address of a route. */
export function endpointAt(
  registry: Registry,
  route: RouteId,
  path: string,
): ArmedEndpoint | undefined {
  const { method = '' } = own<Route>(ENDPOINT_ROUTES, route) ?? {};
  return armedEndpoints(registry).get(operationOf({ method, path: APPS + path }));
}
