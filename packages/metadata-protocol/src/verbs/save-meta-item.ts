import { ObjectsmithError } from '@objectsmith/core';
import { itemRow, merge } from '@objectsmith/registry';
import { adaptItem, issueAt, JsonObjectSchema, ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { keyNamed, packageNamed } from '../lookups.js';
import { fromServed } from '../served-item.js';
import { defineVerb } from '../verb.js';
import { environmentChange, ItemRequestSchema, latestSeq, staleness } from './requests.js';

/** Publishes an item, or saves a draft of it. */
export const saveMetaItem = defineVerb({
  operation: 'save',
  looksAhead: true,
  request: ItemRequestSchema.extend({ ...ROUTES.saveMetaItem.query.shape, item: JsonObjectSchema }),
  onlyDrafts: ({ mode }) => mode === 'draft',
  async intend(context, request) {
    const { registry } = context.snapshot;
    const key = keyNamed(context.services.types, request);
    const { body, applied } = adaptItem(key.type, {
      name: key.name,
      ...fromServed(key.type, request.item),
    });
    const warnings = applied.flatMap(({ id, warning }) =>
      warning ? [issueAt(key, [], id, warning)] : [],
    );
    if (body.name !== key.name) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `The item is named ${JSON.stringify(body.name)}, and its address says "${key.name}".`,
      );
    }
    if (request.package) packageNamed(registry, request.package);

    const served = registry.served(key);
    const [draft] = await context.store.items.drafts(key);
    if (request.ifAbsent && (served ?? draft)) {
      throw new ObjectsmithError(
        'METADATA_CONFLICT',
        `The ${key.type} "${key.name}" exists already${served ? '' : ', as a draft'}. Choose another name.`,
        { paths: [], conflicts: [] },
      );
    }
    const former = [request.item.renamedFrom]
      .flat()
      .flatMap((name) => (typeof name === 'string' && registry.served({ ...key, name })) || [])
      .at(-1);
    const packageId = request.package?.length
      ? request.package
      : ((served ?? draft ?? former)?.packageId ?? null);
    const state = request.mode === 'draft' ? 'draft' : 'active';
    const keep = draft && state === 'draft' ? request.keep : undefined;
    const base = draft && !keep ? draft.base : (served?.body ?? null);
    const sides = keep === 'mine' ? [body, served?.body] : [served?.body, body];
    const merged = keep ? merge(draft?.base ?? undefined, sides[0], sides[1]).value : body;
    const row = itemRow(key, packageId, merged ?? body);
    const changeSet =
      state === 'draft'
        ? {
            packageId,
            message: 'Save a draft',
            drafts: [
              {
                ...key,
                before: draft,
                after: merged && {
                  ...row,
                  base,
                  updatedAt: context.now,
                  updatedBy: context.actor,
                  keyId: context.keyId,
                },
              },
            ],
          }
        : {
            packageId,
            message: `Save ${key.type} ${key.name}`,
            items: [environmentChange(context, key, row)],
          };
    return {
      changeSet: {
        ...changeSet,
        origin: { kind: 'edit' },
        findings: { problems: [], warnings },
        conflicts: staleness(key, state === 'draft' ? (draft ?? served) : served, request.ifMatch),
      },
      async answer({ receipt, next }): Promise<RouteAnswer<'saveMetaItem'>> {
        const saved = state === 'draft' ? undefined : next.registry.served(key);
        const version = (saved ?? context.asStored(row)).hash;
        return { success: true, version, seq: await latestSeq(context, key), state, ...receipt };
      },
    };
  },
});
