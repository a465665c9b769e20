import { z } from 'zod';
import { LIMITS } from '../limits.js';

/** A language, perhaps with a script and a region. */
export const LocaleSchema = z
  .string()
  .regex(/^[a-z]{2,3}([-_][a-z\d]{2,8}){0,3}$/i, 'Expected a locale, such as "de" or "pt-BR"');

/** The `i18n` of a manifest. */
export const LocaleSettingsSchema = z.looseObject({
  /** The language that the package is written in. The default is English. */
  defaultLocale: LocaleSchema.optional(),
  supportedLocales: z.array(LocaleSchema).max(LIMITS.locales).optional(),
  /** Where a text comes from that the reader's language lacks. The default is `defaultLocale`. */
  fallbackLocale: LocaleSchema.optional(),
});

export type LocaleSettings = z.infer<typeof LocaleSettingsSchema>;
