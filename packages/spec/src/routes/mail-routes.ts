import { z } from 'zod';
import { EmailSchema, PasswordSchema } from '../schemas/identity.js';
import { CountSchema, FlagSchema, type Route } from './route.js';

const DoneSchema = z.object({ status: z.literal(true) });
const TokenSchema = z.string().max(200);

const MailSchema = z.object({
  id: z.string(),
  kind: z.enum(['notice', 'invitation', 'reset', 'verification', 'lock']),
  to: z.string(),
  /** Mail is `held` where the outbox stands in for a server. */
  status: z.enum(['queued', 'retrying', 'sent', 'failed', 'held']),
  /** Why the last try failed. */
  error: z.string().nullable(),
  createdAt: z.string(),
  /** Only of mail that is held. */
  content: z.object({ subject: z.string(), text: z.string() }).optional(),
});

export type Mail = z.infer<typeof MailSchema>;

export const MAIL_ROUTES = {
  requestPasswordReset: {
    method: 'POST',
    path: '/auth/request-password-reset',
    summary: 'Mails a link to set a new password. The answer is the same for any address.',
    access: 'public',
    scope: 'any',
    receipt: 'own',
    body: z.object({ email: EmailSchema }),
    response: DoneSchema,
  },
  resetPassword: {
    method: 'POST',
    path: '/auth/reset-password',
    summary: "Sets a password with a mailed token, once, and ends the user's sessions and keys.",
    access: 'public',
    scope: 'any',
    receipt: 'own',
    body: z.object({ token: TokenSchema, newPassword: PasswordSchema }),
    response: DoneSchema,
  },
  sendVerificationEmail: {
    method: 'POST',
    path: '/auth/send-verification-email',
    summary: 'Mails a link to verify an address. The answer is the same for any address.',
    access: 'public',
    scope: 'any',
    receipt: 'own',
    body: z.object({ email: EmailSchema }),
    response: DoneSchema,
  },
  verifyEmail: {
    method: 'GET',
    path: '/auth/verify-email',
    summary: 'Marks an address as verified, with a mailed token.',
    access: 'public',
    scope: 'any',
    query: z.object({ token: TokenSchema }),
    response: DoneSchema.extend({ user: z.null() }),
  },
  listMail: {
    method: 'GET',
    path: '/mail',
    summary: 'Lists the mail of the last 30 days, newest first, and what became of it.',
    access: 'operator',
    scope: 'never',
    query: z.object({
      /** Only the mail that has failed, or is being tried again. */
      troubled: FlagSchema.optional(),
      limit: CountSchema.optional(),
      offset: CountSchema.optional(),
    }),
    response: z.object({
      mode: z.enum(['smtp', 'outbox', 'off']),
      mails: z.array(MailSchema),
      total: z.int(),
    }),
    wrapped: true,
  },
} as const satisfies Record<string, Route>;
