import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

/** A field's name, alone or with settings for showing it. */
const ShownFieldSchema = z.union([
  z.string(),
  z.looseObject({ field: z.string(), required: z.boolean().optional() }),
]);

const SectionSchema = z.looseObject({
  label: z.string().optional(),
  fields: z.array(ShownFieldSchema).optional(),
});

export const ViewConfigSchema = z.object({
  type: z.string().optional(),
  label: z.string().optional(),
  data: z.looseObject({ object: NameSchema.optional() }).optional(),
  /** A list's fields. */
  columns: z.union([z.array(ShownFieldSchema), z.int()]).optional(),
  /** The conditions that a list's records all meet. */
  filter: z
    .array(z.object({ field: z.string(), operator: z.string(), value: JsonSchema.optional() }))
    .optional(),
  sort: z
    .union([
      z.string(),
      z.array(z.object({ field: z.string(), order: z.enum(['asc', 'desc']).optional() })),
    ])
    .optional(),
  /** Shows a list as a board, with a column for each value of a field. */
  kanban: z.looseObject({ groupByField: z.string() }).optional(),
  /** A form's fields, in groups. */
  sections: z.array(SectionSchema).optional(),
  /** What a public form says once it is sent. */
  submitBehavior: z
    .looseObject({ title: z.string().optional(), message: z.string().optional() })
    .optional(),
  /** Makes a form public. See docs/forms.md. */
  sharing: z
    .object({
      enabled: z.boolean().optional(),
      allowAnonymous: z.boolean().optional(),
      publicLink: z.string().optional(),
      /** @hidden How protocol 17 guards a link. No form with one of these is served. */
      password: JsonSchema.optional(),
      /** @hidden */
      allowedDomains: JsonSchema.optional(),
      /** @hidden */
      expiresAt: JsonSchema.optional(),
    })
    .optional(),
  ...presentationKeys('name', 'description', 'pagination', 'rowHeight', 'emptyState'),
});

export type ViewConfig = z.infer<typeof ViewConfigSchema>;

export const ViewSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  object: NameSchema,
  viewKind: z.enum(['list', 'form']).optional(),
  config: ViewConfigSchema.optional(),
  ...presentationKeys('isDefault', 'order', 'icon'),
});

export type ViewDefinition = z.infer<typeof ViewSchema>;

/** Several views of one object, as a manifest may hold them. */
export interface ViewContainer {
  list?: ViewConfig;
  listViews?: Record<string, ViewConfig>;
  form?: ViewConfig;
  formViews?: Record<string, ViewConfig>;
}

/** Whether a view offers itself to people who have not signed in. */
export function isPublicForm(view: ViewDefinition): boolean {
  const sharing = view.config?.sharing;
  return sharing?.enabled === true && sharing.allowAnonymous === true;
}
