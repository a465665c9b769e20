import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import type { Route } from './route.js';

export const TRANSLATION_ROUTES = {
  getLocales: {
    method: 'GET',
    path: '/i18n/locales',
    summary: "Lists the app's languages, each under its own name.",
    access: 'user',
    scope: 'metadata:read',
    wrapped: true,
    response: z.object({
      locales: z.array(z.object({ code: z.string(), label: z.string(), isDefault: z.boolean() })),
    }),
  },
  getTranslations: {
    method: 'GET',
    path: '/i18n/translations/:locale',
    summary: 'Gives the merged texts of a language, for what the caller may see.',
    access: 'user',
    scope: 'metadata:read',
    wrapped: true,
    response: z.object({ locale: z.string(), translations: JsonObjectSchema }),
  },
  getFieldLabels: {
    method: 'GET',
    path: '/i18n/labels/:object/:locale',
    summary: "Gives the label, help and options of an object's translated fields.",
    access: 'user',
    scope: 'metadata:read',
    wrapped: true,
    response: z.object({
      object: z.string(),
      locale: z.string(),
      labels: z.record(
        z.string(),
        z.object({
          label: z.string(),
          help: z.string().optional(),
          options: z.record(z.string(), z.string()).optional(),
        }),
      ),
    }),
  },
  listTexts: {
    method: 'GET',
    path: '/i18n/texts/:locale',
    summary: 'Lists every text that can be translated, with what a language has for it.',
    access: ['manage_metadata'],
    scope: 'metadata:read',
    wrapped: true,
    response: z.object({
      texts: z.array(
        z.object({
          /** Where its translation stands among the texts of a language. */
          key: z.array(z.string()),
          /** The item that holds it. */
          type: z.string(),
          name: z.string(),
          source: z.string(),
          /** Absent where it is missing. */
          text: z.string().optional(),
        }),
      ),
    }),
  },
} as const satisfies Record<string, Route>;
