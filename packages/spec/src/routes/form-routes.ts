import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { FieldStatesSchema } from '../schemas/field-states.js';
import type { Route } from './route.js';

const OrganizationQuerySchema = z.object({ org: z.string().optional() });

export const FORM_ROUTES = {
  getForm: {
    method: 'GET',
    path: '/forms/:slug',
    summary: 'Describes a public form. Under a wall, `org` is the slug of an organization.',
    access: 'public',
    scope: 'any',
    query: OrganizationQuerySchema,
    response: z.object({
      slug: z.string(),
      object: z.string(),
      form: z.object({
        label: z.string().optional(),
        description: z.string().optional(),
        sections: z.array(
          z.object({
            label: z.string().optional(),
            fields: z.array(z.object({ field: z.string(), required: z.boolean() })),
          }),
        ),
        submitBehavior: z
          .object({ title: z.string().optional(), message: z.string().optional() })
          .optional(),
      }),
      /** The languages of the app, if it has several. */
      locales: z.array(z.string()).optional(),
      /** The language of this answer, if its package says what it is written in. */
      language: z.string().optional(),
      objectSchema: z.object({
        name: z.string(),
        label: z.string().optional(),
        fields: z.record(z.string(), JsonObjectSchema),
      }),
    }),
  },
  getFormStates: {
    method: 'POST',
    path: '/forms/:slug/fieldStates',
    summary:
      'Says which options a public form hides, given the answers so far. Nothing is written.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    query: OrganizationQuerySchema,
    body: JsonObjectSchema,
    response: FieldStatesSchema,
  },
  submitForm: {
    method: 'POST',
    path: '/forms/:slug/submit',
    summary: "Creates a record from a public form's fields. Other keys are dropped.",
    access: 'public',
    scope: 'any',
    receipt: 'own',
    query: OrganizationQuerySchema,
    body: JsonObjectSchema,
    response: z.object({ object: z.string(), id: z.string() }),
    status: 201,
  },
} as const satisfies Record<string, Route>;
