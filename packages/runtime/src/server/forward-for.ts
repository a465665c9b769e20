import type { ObjectsmithError } from '@objectsmith/core';
import type { Forward } from '@objectsmith/feature';
import { API_ROOT, ROUTES, toJson, type Route } from '@objectsmith/spec';
import type { Delivery, Dispatcher } from '../dispatcher/dispatcher.js';
import type { Arrived, Responder } from './responder.js';

/** Lets a request's handler call other routes as its caller. Its first call is counted already, as the request itself. */
export function forwardFor(outer: Arrived, dispatcher: Dispatcher, responder: Responder): Forward {
  let calls = 0;
  return async (id, { params = {}, query = {}, body, ifMatch, idempotencyKey }) => {
    const route: Route = ROUTES[id];
    const delivery: Delivery = {
      ip: outer.ip,
      params,
      query: toJson(query),
      body,
      headers: {
        ...outer.headers,
        accept: 'application/json',
        'if-match': ifMatch,
        'idempotency-key': idempotencyKey,
      },
    };
    const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
      encodeURIComponent(params[name]?.toWellFormed() ?? ''),
    );
    const logged = { id: outer.id, method: route.method, url: API_ROOT + path };
    const arrivedAt = performance.now();
    let status = 200;
    try {
      const caller = await dispatcher.authorize(id, delivery, calls++ === 0);
      const answer = await dispatcher.dispatch(id, caller, delivery);
      ({ status } = answer);
      const isWrapped = route.wrapped === true || query.dryRun === true;
      return {
        answer: isWrapped ? (answer.body as { data: unknown }).data : answer.body,
        changeId: answer.headers?.['x-change-id'] as string | undefined,
      };
    } catch (error) {
      const refusal = responder.answerTo(error, outer, route);
      ({ status } = refusal);
      throw (refusal.body as { error: ObjectsmithError }).error;
    } finally {
      responder.log({ ...logged, arrivedAt }, status);
    }
  };
}
