import { groupBy, ObjectsmithError } from '@objectsmith/core';
import { acrossPackages, defineVerb, environmentChange } from '@objectsmith/metadata-protocol';
import { keyOf, type DraftChange } from '@objectsmith/registry';
import { ROUTES, WriteOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import { inCurrentForm } from '../current-form.js';
import { endRows } from '../end-rows.js';
import { describeLegacy, keepWithdrawn, legacyNamed } from '../legacy-rows.js';

/** Makes organizations' own copies the environment's items; a draft becomes a draft. */
export const promoteLegacy = defineVerb({
  operation: 'promote',
  access: 'operator',
  subject: { type: 'legacy', name: 'rows' },
  request: WriteOptionsSchema.extend(ROUTES.promoteLegacy.body.shape),
  async intend(context, { ids }) {
    const { registry } = context.snapshot;
    const chosen = await legacyNamed(context, ids);
    const rows = chosen.flatMap((source) =>
      inCurrentForm(source, registry).map((row) => ({ row, source })),
    );
    for (const [first, second] of groupBy(
      rows,
      ({ row, source }) => source.state + keyOf(row),
    ).values()) {
      if (!first || !second) continue;
      const message = `Two of these rows are the ${first.row.type} "${first.row.name}". Promote one, and drop the other.`;
      throw new ObjectsmithError('RESOURCE_CONFLICT', message, {
        ids: [first.source.id, second.source.id],
      });
    }

    const drafts: DraftChange[] = [];
    for (const { row } of rows.filter(({ source }) => source.state === 'draft')) {
      const key = { type: row.type, name: row.name };
      if ((await context.store.items.drafts(key)).length > 0) {
        throw new ObjectsmithError(
          'RESOURCE_CONFLICT',
          `The ${key.type} "${key.name}" has a draft already. Publish or discard that first.`,
        );
      }
      drafts.push({
        ...key,
        after: {
          ...row,
          base: registry.served(key)?.body ?? null,
          updatedAt: context.now,
          updatedBy: context.actor,
        },
      });
    }
    const items = rows.flatMap(({ row, source }) =>
      source.state === 'active'
        ? [environmentChange(context, row, keepWithdrawn(row, registry.served(row)))]
        : [],
    );
    return {
      changeSet: { ...acrossPackages({ kind: 'edit' }, items, 'Promote legacy rows'), drafts },
      parts: [endRows(context, chosen)],
      answer: ({ receipt }): RouteAnswer<'promoteLegacy'> => ({
        ...describeLegacy(chosen),
        ...receipt,
      }),
    };
  },
});
