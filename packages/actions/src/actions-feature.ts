import type { CoreParts, FeatureWithRoutes, Handlers } from '@objectsmith/feature';
import { definitionOf, type RulesByType } from '@objectsmith/registry';
import type { ACTION_ROUTES } from '@objectsmith/spec';
import { NOTE_DORMANT } from './changes/dormant.js';
import { actionsParticipant } from './changes/participant.js';
import { actionRules } from './definition/action-rules.js';
import { endpointRules } from './endpoints/endpoint-rules.js';
import { endpointAt, Endpoints, type EndpointRoute } from './endpoints/endpoints.js';
import { invokeAction } from './invoke/invoke-action.js';
import { listOffers } from './invoke/list-offers.js';
import type { Parts } from './parts.js';

export interface ActionSettings {
  runsFor: (parts: CoreParts) => Parts['runs'];
  rateLimit: boolean;
}

type Routes = keyof typeof ACTION_ROUTES | EndpointRoute;

/** Actions, and the endpoints that an app declares. */
export function actions({
  runsFor,
  rateLimit,
}: ActionSettings): FeatureWithRoutes<Routes> & { types: Pick<RulesByType, 'action' | 'api'> } {
  return {
    migrations: [NOTE_DORMANT],
    types: { action: actionRules, api: endpointRules },
    participants: () => [actionsParticipant],
    functionsIn(row) {
      const { type = 'script', body, target } = definitionOf(row, 'action') ?? {};
      return type === 'script' && !body && target ? [{ name: target, path: ['target'] }] : [];
    },
    admission: ({ environment }) => ({
      opens: (route, { path = '' }) =>
        endpointAt(environment.current.registry, route, path)?.isOpen === true,
    }),
    handlers: (core) => handlers({ ...core, runs: runsFor(core) }, rateLimit),
  };
}

function handlers(parts: Parts, rateLimit: boolean): Handlers<Routes> {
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
