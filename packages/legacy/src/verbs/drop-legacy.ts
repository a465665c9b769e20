import { acrossPackages, defineVerb, environmentChange } from '@objectsmith/metadata-protocol';
import { keyOf } from '@objectsmith/registry';
import { ROUTES, WriteOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import { inCurrentForm } from '../current-form.js';
import { endRows } from '../end-rows.js';
import { describeLegacy, keepWithdrawn, legacyNamed } from '../legacy-rows.js';

/** Deletes organizations' own copies. A form that one of them withdrew stays withdrawn. */
export const dropLegacy = defineVerb({
  operation: 'drop',
  access: 'operator',
  subject: { type: 'legacy', name: 'rows' },
  request: WriteOptionsSchema.extend(ROUTES.dropLegacy.body.shape),
  async intend(context, { ids }) {
    const { registry } = context.snapshot;
    const chosen = await legacyNamed(context, ids);
    const closed = chosen
      .flatMap((source) => (source.state === 'active' ? inCurrentForm(source, registry) : []))
      .flatMap((copy) => {
        const served = registry.served(copy);
        const kept = served && keepWithdrawn(served, copy);
        return kept === served
          ? []
          : [[keyOf(copy), environmentChange(context, copy, kept)] as const];
      });
    const items = [...new Map(closed).values()];
    return {
      changeSet: acrossPackages({ kind: 'upkeep' }, items, 'Drop legacy rows'),
      parts: [endRows(context, chosen)],
      answer: ({ receipt }): RouteAnswer<'dropLegacy'> => ({
        ...describeLegacy(chosen),
        ...receipt,
      }),
    };
  },
});
