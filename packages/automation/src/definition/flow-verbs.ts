import { present } from '@objectsmith/core';
import {
  defineVerb,
  deleteMetaItem,
  saveMetaItem,
  type ChangeContext,
} from '@objectsmith/metadata-protocol';
import { ROUTES, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import { z } from 'zod';
import { armedFlows } from '../armed-flows.js';
import { flowNotFound } from '../watch/reach.js';

const type = 'flow';

const RequestSchema = ROUTES.deleteFlow.query.extend({
  name: z.string(),
  ifMatch: z.string().optional(),
});

function bodyOf({ snapshot }: ChangeContext, name: string): JsonObject {
  const row = snapshot.registry.served({ type, name });
  if (!row) throw flowNotFound(name);
  return row.body;
}

/** Publishes a flow: with `isNew` only one that is not there yet, and otherwise only one that is. */
export const saveFlow = defineVerb({
  operation: saveMetaItem.operation,
  request: RequestSchema.extend({ ...ROUTES.updateFlow.body.shape, isNew: z.boolean() }),
  async intend(context, { definition: item, isNew, ...request }) {
    const { name } = request;
    if (!isNew) bodyOf(context, name);
    return {
      ...(await saveMetaItem.intend(context, { ...request, type, item, ifAbsent: isNew })),
      answer: ({ next }) => present(next.registry.served({ type, name }), 'the flow').body,
    };
  },
});

export const deleteFlow = defineVerb({
  operation: deleteMetaItem.operation,
  request: RequestSchema,
  async intend(context, request) {
    const { name } = request;
    return {
      ...(await deleteMetaItem.intend(context, { ...request, type })),
      answer: ({ next, receipt }): RouteAnswer<'deleteFlow'> => ({
        name,
        deleted: !next.registry.served({ type, name }),
        ...receipt,
      }),
    };
  },
});

export const toggleFlow = defineVerb({
  operation: saveMetaItem.operation,
  request: RequestSchema.extend(ROUTES.toggleFlow.body.shape),
  async intend(context, { enabled, ...request }) {
    const { name } = request;
    const body = bodyOf(context, name);
    const isSo = enabled && armedFlows(context.snapshot.registry).has(name);
    const item = isSo ? body : { ...body, status: enabled ? 'active' : 'obsolete' };
    return {
      ...(await saveMetaItem.intend(context, { ...request, type, item })),
      answer: ({ next, receipt }): RouteAnswer<'toggleFlow'> => ({
        name,
        enabled: armedFlows(next.registry).has(name),
        ...receipt,
      }),
    };
  },
});
