import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { CompareKindSchema, CompareToSchema } from './dataset-query.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema } from './names.js';

const NamesSchema = z.array(z.string()).max(LIMITS.datasetMembers);

const WidgetSchema = z.object({
  id: z.string().min(1),
  title: z.string().optional(),
  description: z.string().optional(),
  /** `metric` (the default), `bar`, `column`, `line`, `area`, `pie`, `donut`, `funnel`, `table` or `pivot`. Packages bring others too. */
  type: z.string().optional(),
  dataset: z.string().optional(),
  dimensions: NamesSchema.optional(),
  /** The measures to show. */
  values: NamesSchema.optional(),
  filter: JsonSchema.optional(),
  compareTo: z.union([CompareToSchema, CompareKindSchema]).optional(),
  layout: z.object({ x: z.number(), y: z.number(), w: z.number(), h: z.number() }).optional(),
  chartConfig: JsonObjectSchema.optional(),
  options: JsonObjectSchema.optional(),
  /** By a filter's name, or `dateRange`: the field that it tests here, or `false` to be left out. */
  filterBindings: z.record(z.string(), z.union([z.string(), z.literal(false)])).optional(),
  ...presentationKeys('colorVariant', 'requiresObject', 'requiresService'),
});

export type Widget = z.infer<typeof WidgetSchema>;

const OptionValueSchema = z.union([z.string(), z.number(), z.boolean()]);

const GlobalFilterSchema = z.object({
  /** By default, its field. */
  name: z.string().optional(),
  label: z.string().optional(),
  field: z.string(),
  /** Such as `select`, `lookup`, `text`, `number` or `date`. */
  type: z.string().optional(),
  options: z
    .array(
      z.union([
        z.string(),
        z.looseObject({ value: OptionValueSchema, label: z.string().optional() }),
      ]),
    )
    .max(LIMITS.records)
    .optional(),
  defaultValue: JsonSchema.optional(),
  ...presentationKeys('scope', 'optionsFrom', 'targetWidgets'),
});

export type GlobalFilter = z.infer<typeof GlobalFilterSchema>;

/** A dashboard that was stored before dashboards were checked may have any shape. */
export const DashboardSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  widgets: z.array(WidgetSchema).max(LIMITS.widgets).optional(),
  dateRange: z
    .object({
      /** By default, `created_at`. */
      field: z.string().optional(),
      /** Such as `this_month` or `last_30_days`. With an unknown name, the dashboard starts without a range. */
      defaultRange: z.string().optional(),
      allowCustomRange: z.boolean().optional(),
    })
    .optional(),
  globalFilters: z.array(GlobalFilterSchema).max(LIMITS.dashboardFilters).optional(),
  /** The width of the grid that `layout` counts in. By default, 12. */
  columns: z.int().min(1).optional(),
  ...presentationKeys('header', 'gap', 'refreshInterval'),
});

export type DashboardDefinition = z.infer<typeof DashboardSchema>;
