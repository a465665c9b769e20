import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { QuerySchema } from '../schemas/query.js';
import { FileFormatSchema, ImportOptionsSchema, ImportResultSchema } from '../schemas/transfer.js';
import { CountSchema, FlagSchema, type Route } from './route.js';

export const TRANSFER_ROUTES = {
  importRecords: {
    method: 'POST',
    path: '/data/:object/import',
    summary: 'Creates and updates records from a CSV, JSON or .xlsx file.',
    access: 'user',
    scope: 'records:both',
    receipt: 'own',
    query: ImportOptionsSchema.extend({ mapping: z.string().optional() }),
    body: ImportOptionsSchema.extend({
      csv: z.string().optional(),
      rows: z.array(JsonObjectSchema).optional(),
      xlsxBase64: z.string().optional(),
    }),
    takesFile: true,
    response: ImportResultSchema,
  },
  listMappings: {
    method: 'GET',
    path: '/data/:object/import/mappings',
    summary: 'Lists the stored mappings that an import can name.',
    access: 'user',
    scope: 'records:read',
    response: z.object({
      mappings: z.array(
        z.object({
          name: z.string(),
          label: z.string().optional(),
          description: z.string().optional(),
          /** Why the caller cannot import with it, if they cannot. */
          refusal: z.string().optional(),
        }),
      ),
    }),
  },
  exportRecords: {
    method: 'GET',
    path: '/data/:object/export',
    summary: 'Gives records as a CSV, JSON or .xlsx file that imports again.',
    access: 'user',
    scope: 'records:read',
    query: z.strictObject({
      format: FileFormatSchema.optional(),
      filter: z.string().optional(),
      timeZone: QuerySchema.shape.timeZone,
      search: QuerySchema.shape.search,
      select: z.string().optional(),
      sort: z.string().optional(),
      collation: QuerySchema.shape.collation,
      /** Protocol 17's spelling of `sort`: `due:desc,subject`, or `{"due": "desc"}`. */
      orderby: z.string().optional(),
      limit: CountSchema.optional(),
      /** False leaves out the row of field names. */
      header: FlagSchema.optional(),
      /** Gives the names of lookups and users, and the labels of options in the language of `Accept-Language`. */
      labels: FlagSchema.optional(),
    }),
    givesFile: true,
    response: z.array(JsonObjectSchema),
  },
} as const satisfies Record<string, Route>;
