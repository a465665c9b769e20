import { JsonObjectSchema, WriteOptionsSchema, type Plan } from '@objectsmith/spec';
import { z } from 'zod';
import { defineVerb } from '../verb.js';
import { shipPackages } from './ship-packages.js';

/** Applies the packages of the app's config, all in one transaction. What has not changed makes no commit. */
export const loadCodePackages = defineVerb({
  operation: 'load',
  looksAhead: true,
  access: 'operator',
  subject: { type: 'config', name: 'packages' },
  request: WriteOptionsSchema.extend({
    manifests: z.array(JsonObjectSchema),
    withSampleData: z.boolean().optional(),
  }),
  intend: async (context, { manifests, withSampleData, force = false }) => ({
    changeSet: {
      ...(await shipPackages(context, manifests, 'code', force)),
      withSampleData,
    },
    answer: ({ receipt }): { plan?: Plan } => receipt,
  }),
});
