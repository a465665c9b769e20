import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { keyNamed } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { publishDrafts } from './publish-drafts.js';
import { ItemRequestSchema, latestSeq, noDraft, staleness } from './requests.js';

/** Publishes one item's draft. */
export const publishMetaItem = defineVerb({
  operation: 'publish',
  looksAhead: true,
  request: ItemRequestSchema.extend(ROUTES.publishMetaItem.body.shape),
  async intend(context, request) {
    const key = keyNamed(context.services.types, request);
    const [draft] = await context.store.items.drafts(key);
    if (!draft) throw noDraft(key);
    const changes = publishDrafts(context, [draft]);
    return {
      changeSet: {
        ...changes,
        origin: { kind: 'edit' },
        packageId: draft.packageId,
        message: request.message ?? `Publish ${key.type} ${key.name}`,
        conflicts: [...staleness(key, draft, request.ifMatch), ...(changes.conflicts ?? [])],
      },
      async answer({ receipt, next }): Promise<RouteAnswer<'publishMetaItem'>> {
        return {
          success: true,
          version: (next.registry.served(key) ?? draft).hash,
          seq: await latestSeq(context, key),
          ...receipt,
        };
      },
    };
  },
});
