import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { ExpressionSchema } from './expression.js';
import { DottedNameSchema } from './names.js';

/** The ways by which a notice reaches its recipients. */
export const NOTICE_CHANNELS = ['inbox', 'email'] as const;
export type NoticeChannel = (typeof NOTICE_CHANNELS)[number];

export const SeveritySchema = z.enum(['info', 'warning', 'critical']);
export type Severity = z.infer<typeof SeveritySchema>;

/** A notice in someone's inbox. Its texts are plain text. */
export const NotificationSchema = z.object({
  id: z.string(),
  /** The notice's topic. */
  type: z.string(),
  title: z.string(),
  body: z.string(),
  severity: SeveritySchema,
  read: z.boolean(),
  /** A path on this server, or an http or https URL. */
  actionUrl: z.string().optional(),
  createdAt: z.string(),
});

export type Notification = z.infer<typeof NotificationSchema>;

/** Says that the user's inbox in an organization has changed. */
export const InboxEventSchema = z.object({ organizationId: z.string() });
export type InboxEvent = z.infer<typeof InboxEventSchema>;

/** A text with expressions in braces, or one expression. */
const TextSchema = z.union([z.string(), ExpressionSchema]);

export const NotifyConfigSchema = z
  .object({
    /** User ids, email addresses and `role:<name>`. */
    recipients: z.union([TextSchema, z.array(TextSchema)], 'Say who gets it, in a text or a list'),
    title: TextSchema.optional(),
    message: TextSchema.optional(),
    /** An email template, in place of `title` and `message`. */
    template: DottedNameSchema.optional(),
    templateData: z.union([JsonObjectSchema, z.string()]).optional(),
    locale: TextSchema.optional(),
    /** `inbox`, `email` or both. The default is `inbox`. */
    channels: z.union([z.string(), z.array(z.string())]).optional(),
    /** A word for programs to filter by. The default is `notify`. */
    topic: TextSchema.optional(),
    /** The default is `info`. A string has to hold an expression in braces. */
    severity: z
      .union([SeveritySchema, z.string().includes('{')], 'Expected info, warning or critical')
      .optional(),
    /** A link: a path in Studio, or an http or https URL. */
    actionUrl: TextSchema.optional(),
    /** With `sourceId`, the record that the notice is about and links to. */
    sourceObject: TextSchema.optional(),
    sourceId: TextSchema.optional(),
  })
  .refine(({ title, template }) => template ?? title, {
    path: ['title'],
    error: 'A notice needs a "title" or a "template"',
  });
