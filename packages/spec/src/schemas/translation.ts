import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { presentationKeys, setting, StoredItemSchema } from './item.js';
import { LocaleSchema } from './locale.js';

const text = z.string('Expected a text').optional();

function byName<Member extends z.ZodType>(
  member: Member,
): z.ZodOptional<z.ZodRecord<z.ZodString, Member>> {
  return z.record(z.string(), member).optional();
}

const NAMED = { label: text, description: text };
const NamedSchema = z.looseObject(NAMED);

const FieldTextsSchema = z.object({
  label: text,
  help: text,
  placeholder: text,
  options: byName(z.string('Expected a text')),
});

const ActionTextsSchema = NamedSchema.extend({
  confirmText: text,
  successMessage: text,
  params: byName(FieldTextsSchema.extend({ helpText: text })),
});

const ViewTextsSchema = NamedSchema.extend({
  submitBehavior: z.object({ title: text, message: text }).optional(),
  /** For the fields that a form words in its own way. */
  fields: byName(FieldTextsSchema),
});

const ObjectTextsSchema = z.object({
  ...NAMED,
  pluralLabel: text,
  fields: byName(FieldTextsSchema),
  _views: byName(ViewTextsSchema),
  _sections: byName(NamedSchema),
  _actions: byName(ActionTextsSchema),
  _validations: byName(z.object({ message: text })),
  ...presentationKeys('_tabs'),
});

/** The texts of one language. */
export const TranslationDataSchema = z.object({
  objects: byName(ObjectTextsSchema),
  apps: byName(NamedSchema.extend({ navigation: byName(NamedSchema) })),
  globalActions: byName(ActionTextsSchema),
  dashboards: byName(
    NamedSchema.extend({
      widgets: byName(z.looseObject({ title: text, description: text })),
      globalFilters: byName(FieldTextsSchema),
    }),
  ),
  reports: byName(NamedSchema.extend({ blocks: byName(NamedSchema) })),
  datasets: byName(
    NamedSchema.extend({ dimensions: byName(NamedSchema), measures: byName(NamedSchema) }),
  ),
  mappings: byName(NamedSchema),
  /** For a client of your own. They are served, and Studio shows none of them. */
  messages: JsonObjectSchema.optional(),
  ...presentationKeys('pages', 'flows', 'settings', 'settingsCommon', 'metadataForms'),
});

export type TranslationData = z.infer<typeof TranslationDataSchema>;

/**
 * Texts under each locale's code, or with `locale` those of one language. A faulty text is only
 * passed over, so the checks warn of it, and the schema takes it.
 */
export const TranslationSchema = StoredItemSchema.extend({ locale: setting(LocaleSchema) });

export type TranslationDefinition = z.infer<typeof TranslationSchema>;

/** A translation as an author writes it. */
export type TranslationInput =
  | Record<string, TranslationData>
  | ({ name?: string; label?: string; locale: string } & TranslationData);
