import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema } from './names.js';

const NamesSchema = z.array(z.string()).max(LIMITS.datasetMembers);

const ReportBlockSchema = z.object({
  name: z.string().optional(),
  label: z.string().optional(),
  description: z.string().optional(),
  /** By default, `tabular`. */
  type: z.enum(['tabular', 'summary', 'matrix']).optional(),
  /** The dataset that has the figures. A block without one takes its report's. */
  dataset: z.string().optional(),
  /** The dimensions to group by. `columns` takes dimensions too. */
  rows: NamesSchema.optional(),
  columns: NamesSchema.optional(),
  /** The measures to show. */
  values: NamesSchema.optional(),
  runtimeFilter: JsonSchema.optional(),
  order: z
    .array(z.object({ by: z.string(), direction: z.enum(['asc', 'desc']).optional() }))
    .optional(),
  /** `xAxis` names a dimension, and `yAxis` a measure. */
  chart: z
    .looseObject({ type: z.string(), xAxis: z.string().optional(), yAxis: z.string().optional() })
    .optional(),
  ...presentationKeys('drilldown'),
});

/** One table of a report. */
export type ReportBlock = z.infer<typeof ReportBlockSchema>;

/** A report that was stored before reports were checked may have any shape. */
export const ReportSchema = z.object({
  ...ReportBlockSchema.shape,
  ...ITEM_KEYS,
  name: DottedNameSchema,
  type: z.enum(['tabular', 'summary', 'matrix', 'joined']).optional(),
  /** The tables of a `joined` report. */
  blocks: z.array(ReportBlockSchema).max(LIMITS.widgets).optional(),
});

export type ReportDefinition = z.infer<typeof ReportSchema>;
