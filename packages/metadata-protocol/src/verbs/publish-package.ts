import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import type { z } from 'zod';
import type { ChangeContext } from '../change-context.js';
import { packageNamed } from '../lookups.js';
import { defineVerb, type Intent } from '../verb.js';
import { publishDrafts } from './publish-drafts.js';
import { PackageRequestSchema } from './requests.js';

const RequestSchema = PackageRequestSchema.extend(ROUTES.publishPackage.body.shape);

async function publish(
  context: ChangeContext,
  { packageId, message }: z.output<typeof RequestSchema>,
  always: boolean,
): Promise<Intent<RouteAnswer<'publishPackage'>>> {
  const before = packageNamed(context.snapshot.registry, packageId);
  const drafts = await context.store.items.drafts({ packageId });
  const after = { ...before, published: true, updatedAt: context.now };
  return {
    changeSet: {
      ...publishDrafts(context, drafts),
      packageId,
      message: message ?? `Publish ${drafts.length === 1 ? '1 draft' : `${drafts.length} drafts`}`,
      packages: always ? [{ id: packageId, before, after }] : [],
      origin: { kind: 'package' },
    },
    answer: ({ receipt, next }) => ({
      success: true,
      outcome: drafts.length > 0 ? 'published' : 'nothing_to_publish',
      publishedCount: drafts.length,
      published: drafts.map((draft) => ({
        type: draft.type,
        name: draft.name,
        version: (next.registry.served(draft) ?? draft).hash,
      })),
      ...receipt,
    }),
  };
}

/** Publishes all of a package's drafts as one commit. */
export const publishPackageDrafts = defineVerb({
  operation: 'publish',
  looksAhead: true,
  request: RequestSchema,
  intend: (context, request) => publish(context, request, false),
});

/** Publishes a package's drafts, and marks it as published even if it has none. */
export const publishPackage = defineVerb({
  operation: 'publish',
  looksAhead: true,
  request: RequestSchema,
  intend: (context, request) => publish(context, request, true),
});
