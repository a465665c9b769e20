import type { Handlers } from '@objectsmith/feature';
import type { ACTION_ROUTES } from '@objectsmith/spec';
import { Endpoints, type EndpointRoute } from './endpoints/endpoints.js';
import { invokeAction } from './invoke/invoke-action.js';
import { listOffers } from './invoke/list-offers.js';
import type { Parts } from './parts.js';

type Routes = keyof typeof ACTION_ROUTES | EndpointRoute;

export function actionHandlers(parts: Parts, rateLimit: boolean): Handlers<Routes> {
  const endpoints = new Endpoints(parts, rateLimit);
  return {
    async listActions({ caller, params, body: { recordIds = [] } }) {
      return { actions: await listOffers(parts, caller, params.object, recordIds) };
    },
    invokeAction: (request) => invokeAction(parts, request),
    getEndpoint: (request) => endpoints.serve('getEndpoint', request),
    postEndpoint: (request) => endpoints.serve('postEndpoint', request),
    putEndpoint: (request) => endpoints.serve('putEndpoint', request),
    patchEndpoint: (request) => endpoints.serve('patchEndpoint', request),
    deleteEndpoint: (request) => endpoints.serve('deleteEndpoint', request),
  };
}
