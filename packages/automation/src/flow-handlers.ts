import { writeRequest, type CoreParts, type Handlers } from '@objectsmith/feature';
import { isJsonObject, NODE_CONFIGS } from '@objectsmith/spec';
import { z } from 'zod';
import { deleteFlow, saveFlow, toggleFlow } from './definition/flow-verbs.js';

export type FlowRoutes =
  'createFlow' | 'updateFlow' | 'deleteFlow' | 'toggleFlow' | 'listNodeTypes';

/** The routes by which ObjectStack's client writes flows. */
export function flowHandlers({ protocol }: CoreParts): Handlers<FlowRoutes> {
  const [save, remove, toggle] = [
    protocol.verb(saveFlow),
    protocol.verb(deleteFlow),
    protocol.verb(toggleFlow),
  ];
  const type = 'flow';
  return {
    createFlow: ({ caller, params, raw, ifMatch, onProgress }) =>
      save(caller, {
        ...writeRequest({ params, raw: { ...raw, body: {} }, ifMatch, onProgress }),
        ...{ type, isNew: true, definition: raw.body },
        name: isJsonObject(raw.body) ? raw.body.name : undefined,
      }),
    updateFlow: (request) => save(request.caller, { ...writeRequest(request), type, isNew: false }),
    deleteFlow: (request) => remove(request.caller, { ...writeRequest(request), type }),
    toggleFlow: (request) => toggle(request.caller, { ...writeRequest(request), type }),
    listNodeTypes() {
      const actions = Object.entries(NODE_CONFIGS).map(([name, schema]) => ({
        type: name,
        configSchema: z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
      }));
      return { actions, total: actions.length };
    },
  };
}
