import { keyOf } from '@objectsmith/registry';
import { ROUTES, WriteOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import { inCurrentForm } from '../legacy/current-form.js';
import { describeLegacy, keepWithdrawn, legacyNamed } from '../legacy/legacy-rows.js';
import { defineVerb } from '../verb.js';
import { acrossPackages, environmentChange } from './requests.js';

/** Deletes organizations' own copies. A form that one of them withdrew stays withdrawn. */
export const dropLegacy = defineVerb({
  operation: 'drop',
  access: 'operator',
  subject: { type: 'legacy', name: 'rows' },
  request: WriteOptionsSchema.extend(ROUTES.dropLegacy.body.shape),
  intend(context, { ids }) {
    const { registry, legacy } = context.snapshot;
    const chosen = legacyNamed(legacy, ids);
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
      changeSet: {
        ...acrossPackages(items, 'Drop legacy rows'),
        endsLegacy: chosen,
        mechanical: true,
      },
      answer: ({ receipt }): RouteAnswer<'dropLegacy'> => ({
        ...describeLegacy(chosen),
        ...receipt,
      }),
    };
  },
});
