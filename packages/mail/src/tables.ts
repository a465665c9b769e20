import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { Mail } from '@objectsmith/spec';

const { label, text, optional } = COLUMNS;

/** Each mail to each address, and what became of it. */
export const MAILS = defineTable({
  name: 'sys_mail',
  since: 9,
  columns: {
    /** That of its job too. */
    id: label(),
    /** Null for mail about an account. */
    organizationId: optional(label()),
    kind: label<Mail['kind']>(),
    recipient: label(),
    /** A `Message`, encrypted, since it may hold a secret link. It goes once the mail is sent or given up. */
    content: optional(text()),
    status: label<Mail['status']>(),
    error: optional(text()),
    createdAt: label(),
    /** When its link stops working. */
    expiresAt: optional(label()),
  },
  indexes: [['organizationId', 'kind', 'createdAt'], ['recipient'], ['status'], ['createdAt']],
});

export type MailRow = RowOf<typeof MAILS>;

/** What a mailed token lets its holder do. */
export type Purpose = Extract<Mail['kind'], 'reset' | 'verification'>;

/** The tokens in mailed links. */
export const TOKENS = defineTable({
  name: 'sys_account_token',
  since: 9,
  columns: {
    /** A hash of the token. */
    id: label(),
    userId: label(),
    purpose: label<Purpose>(),
    /** A hash of the account as it stood. A token ends with any change of that. */
    stamp: label(),
    expiresAt: label(),
  },
  indexes: [['userId'], ['expiresAt']],
});
