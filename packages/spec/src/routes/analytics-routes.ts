import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { DatasetAnswerSchema, SelectionSchema } from '../schemas/dataset-query.js';
import { DatasetSchema } from '../schemas/dataset.js';
import type { Route } from './route.js';

const MembersSchema = z.array(
  z.object({ name: z.string(), title: z.string().optional(), type: z.string() }),
);

export const ANALYTICS_ROUTES = {
  queryDataset: {
    method: 'POST',
    path: '/analytics/dataset/query',
    summary: 'Works out the measures of a dataset, over the records that the caller may read.',
    access: 'user',
    scope: 'records:read',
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
  queryCube: {
    method: 'POST',
    path: '/analytics/query',
    summary: 'Queries a dataset as a cube, which is how protocol 17 also spells it.',
    access: 'user',
    scope: 'records:read',
    receipt: 'none',
    body: SelectionSchema.omit({ runtimeFilter: true, compareTo: true, totals: true }).extend({
      cube: z.string(),
      where: JsonSchema.optional(),
    }),
    response: DatasetAnswerSchema.pick({ rows: true, fields: true }),
    wrapped: true,
  },
  listCubes: {
    method: 'GET',
    path: '/analytics/meta',
    summary: 'Lists the datasets that the caller may use, as cubes.',
    access: 'user',
    scope: 'records:read',
    query: z.object({ cube: z.string().optional() }),
    response: z.array(
      z.object({
        name: z.string(),
        title: z.string().optional(),
        measures: MembersSchema,
        dimensions: MembersSchema,
      }),
    ),
    wrapped: true,
  },
} as const satisfies Record<string, Route>;
