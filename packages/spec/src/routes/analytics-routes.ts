import { z } from 'zod';
import { DatasetAnswerSchema, SelectionSchema } from '../schemas/dataset-query.js';
import { DatasetSchema } from '../schemas/dataset.js';
import type { Route } from './route.js';

export const ANALYTICS_ROUTES = {
  queryDataset: {
    method: 'POST',
    path: '/analytics/dataset/query',
    summary: 'Works out the measures of a dataset, over the records that the caller may read.',
    access: 'user',
    receipt: 'none',
    body: z.strictObject({
      datasetName: z.string().optional(),
      /** A dataset that need not be saved, in place of `datasetName`. */
      dataset: DatasetSchema.partial({ name: true }).optional(),
      selection: SelectionSchema,
      /** For an author: takes the dataset's draft, if it has one. */
      previewDrafts: z.boolean().optional(),
    }),
    response: DatasetAnswerSchema,
  },
} as const satisfies Record<string, Route>;
