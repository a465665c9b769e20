import { parseRequest } from '@objectsmith/core';
import { ROUTES, type AUTOMATION_ROUTES } from '@objectsmith/spec';
import { parseBody } from '../../server/parse-body.js';
import type { Handlers, Parts } from '../handler.js';

export function automationHandlers({
  automation: { flows, inboundHooks },
}: Parts): Handlers<keyof typeof AUTOMATION_ROUTES> {
  return {
    listFlows: () => flows.list(),
    listFlowRuns: ({ caller, params, query }) => flows.runs(caller, params.name, query),
    triggerFlow: ({ caller, params, body }) =>
      flows.trigger(caller, params.name, body.params ?? {}),
    receiveFlowHook({ params, visitor: { address }, raw: { headers, body } }) {
      const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
      return inboundHooks.receive(params, {
        address,
        headers,
        bytes,
        body: () =>
          parseRequest(ROUTES.receiveFlowHook.body, parseBody(bytes, 'application/json') ?? {}),
      });
    },
  };
}
