import { parseRequest } from '@objectsmith/core';
import { parseBody, type Handlers } from '@objectsmith/feature';
import {
  ROUTES,
  type AUTOMATION_ROUTES,
  type FORM_ROUTES,
  type RouteAnswer,
} from '@objectsmith/spec';
import type { AutomationOptions } from './automation-options.js';
import { flowHandlers } from './flow-handlers.js';
import { PublicForms } from './forms/public-forms.js';
import { runHandlers } from './run-handlers.js';
import { InboundHooks } from './triggers/inbound-hooks.js';

type Routes = keyof typeof AUTOMATION_ROUTES | keyof typeof FORM_ROUTES;

export function automationHandlers(options: AutomationOptions): Handlers<Routes> {
  const [inboundHooks, forms] = [new InboundHooks(options), new PublicForms(options)];
  return {
    ...flowHandlers(options),
    ...runHandlers(options),
    receiveFlowHook({ params, visitor: { address }, raw: { headers, body } }) {
      const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
      return inboundHooks.receive(params, {
        address,
        headers,
        bytes,
        body: () =>
          parseRequest(
            ROUTES.receiveFlowHook.body,
            parseBody(bytes, 'application/json', 'text') ?? {},
          ),
      });
    },
    getForm: ({ params: { slug }, query: { org }, visitor: { address }, raw }) =>
      forms.get({ slug, org, address, languages: raw.headers['accept-language'] }),
    getFormStates: ({ params: { slug }, query: { org }, visitor: { address }, body }) =>
      forms.states({ slug, org, address }, body),
    submitForm: ({
      params: { slug },
      query: { org },
      visitor: { address },
      body,
      receipt,
      changeId,
      raw,
    }) => {
      const visit = { slug, org, address, languages: raw.headers['accept-language'] };
      return receipt
        ? receipt.once<RouteAnswer<'submitForm'>>((keep) =>
            forms.submit(visit, body, changeId, keep),
          )
        : forms.submit(visit, body, changeId);
    },
  };
}
