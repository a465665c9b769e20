import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import type { ChangeSet } from '../change-set.js';
import { itemNotFound, keyNamed } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { environmentChange, ItemRequestSchema, noDraft, staleness } from './requests.js';

/** Deletes an item, its overlay or its draft. */
export const deleteMetaItem = defineVerb({
  operation: 'delete',
  request: ItemRequestSchema.extend(ROUTES.deleteMetaItem.query.shape),
  onlyDrafts: ({ state }) => state === 'draft',
  async intend(context, request) {
    const { registry } = context.snapshot;
    const key = keyNamed(context.services.types, request);
    const isDraft = request.state === 'draft';
    const [draft] = isDraft ? await context.store.items.drafts(key) : [];
    const current = isDraft ? draft : registry.served(key);
    if (!current) throw isDraft ? noDraft(key) : itemNotFound(key);

    const common = {
      origin: { kind: 'edit' } as const,
      packageId: current.packageId,
      conflicts: staleness(key, current, request.ifMatch),
    };
    const changeSet: ChangeSet = isDraft
      ? { ...common, message: 'Discard a draft', drafts: [{ ...key, before: draft }] }
      : {
          ...common,
          message: `Delete ${key.type} ${key.name}`,
          items: [environmentChange(context, key, undefined)],
        };
    const reset =
      !isDraft &&
      registry.row(key, 'package') !== undefined &&
      registry.row(key, 'environment') !== undefined;
    return {
      changeSet,
      answer: ({ receipt }): RouteAnswer<'deleteMetaItem'> => ({
        success: true,
        reset,
        ...receipt,
      }),
    };
  },
});
