import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { presentationKeys, StoredItemSchema } from './item.js';
import { LocaleSchema } from './locale.js';

const BodySchema = z.string().max(LIMITS.mailLength);

const KEYS = {
  locale: LocaleSchema,
  subject: z.string('A template needs a "subject"').min(1).max(LIMITS.noticeTitle),
  bodyHtml: BodySchema,
  bodyText: BodySchema,
  variables: z
    .array(
      z.object({
        name: z.string(),
        /** A value of the type `url` has to be a link. */
        type: z.string().optional(),
        required: z.boolean().optional(),
        ...presentationKeys('description'),
      }),
    )
    .max(LIMITS.templateVariables),
  active: z.boolean(),
};

/** A template that can be sent. */
export const SoundTemplateSchema = z
  .object({ ...z.object(KEYS).partial().shape, name: z.string(), subject: KEYS.subject })
  .refine(({ bodyHtml, bodyText }) => bodyHtml ?? bodyText, {
    path: ['bodyHtml'],
    error: 'A template needs a "bodyHtml" or a "bodyText"',
  });

export type SoundTemplate = z.infer<typeof SoundTemplateSchema>;

/** An older template may hold anything. It has to stay readable, so the checks refuse that, and not the schema. */
export const EmailTemplateSchema = z.object({
  ...StoredItemSchema.shape,
  /** The language that it is written in. The default is `en-US`. */
  locale: KEYS.locale.optional().catch(undefined),
  subject: KEYS.subject.optional().catch(undefined),
  bodyHtml: KEYS.bodyHtml.optional().catch(undefined),
  /** By default, it is made from `bodyHtml`. */
  bodyText: KEYS.bodyText.optional().catch(undefined),
  variables: KEYS.variables.optional().catch(undefined),
  /** With `false` it is not sent, and a flow that needs it fails. */
  active: KEYS.active.optional().catch(undefined),
  ...presentationKeys('category'),
});

export type EmailTemplateDefinition = z.infer<typeof EmailTemplateSchema>;
