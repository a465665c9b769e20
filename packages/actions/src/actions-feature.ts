import { onFirstRequest, type CoreParts, type FeatureWithRoutes } from '@objectsmith/feature';
import { definitionOf, type RulesByType } from '@objectsmith/registry';
import { ACTION_ROUTES, ENDPOINT_ROUTES } from '@objectsmith/spec';
import { NOTE_DORMANT } from './changes/dormant.js';
import { actionsParticipant } from './changes/participant.js';
import { actionRules } from './definition/action-rules.js';
import { endpointAt } from './endpoints/endpoint-at.js';
import { endpointRules } from './endpoints/endpoint-rules.js';
import type { Parts } from './parts.js';

export interface ActionSettings {
  runsFor: (parts: CoreParts) => Parts['runs'];
  rateLimit: boolean;
}

type Routes = keyof typeof ACTION_ROUTES | keyof typeof ENDPOINT_ROUTES;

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
    handlers: (core) =>
      onFirstRequest({ ...ACTION_ROUTES, ...ENDPOINT_ROUTES }, async () => {
        const { actionHandlers } = await import('./action-handlers.js');
        return actionHandlers({ ...core, runs: runsFor(core) }, rateLimit);
      }),
  };
}
