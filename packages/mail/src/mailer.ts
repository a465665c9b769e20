import { chunks } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { Cipher, type Foundation } from '@objectsmith/feature';
import type { JobType } from '@objectsmith/jobs';
import { LIMITS } from '@objectsmith/spec';
import { z } from 'zod';
import { modeOf, type MailMode, type MailSettings } from './mail-settings.js';
import { oneLine, type Message } from './message.js';
import { MAILS, type MailRow } from './tables.js';

/** A job has its mail's id, and needs nothing more. */
export const MAIL_JOB: JobType<Record<string, never>> = {
  name: 'mail',
  payload: z.record(z.string(), z.never()),
};

const AT_FIRST: Record<MailMode, Pick<MailRow, 'status' | 'error'>> = {
  smtp: { status: 'queued', error: null },
  outbox: { status: 'held', error: null },
  off: { status: 'failed', error: 'No mail server is set. Set OS_SMTP_URL and OS_MAIL_FROM.' },
};

/** A message for some addresses. Each gets a mail of its own, and sees no other address. */
export interface Letter extends Pick<MailRow, 'organizationId' | 'kind'> {
  to: readonly string[];
  message: Message;
  expiresAt?: string;
}

/** The way into the mail queue. A mail is sent exactly if the transaction that queued it commits. */
export class Mailer {
  readonly mode: MailMode;
  /** Whether those who ask for mail are held to limits. */
  readonly rateLimit: boolean;
  readonly #cipher: Cipher;

  constructor(
    private readonly foundation: Pick<Foundation, 'jobs' | 'secret'>,
    settings: MailSettings,
  ) {
    this.mode = modeOf(settings);
    this.rateLimit = settings.rateLimit;
    this.#cipher = new Cipher(foundation.secret, 'objectsmith mail');
  }

  /** While mail is off, it only leaves a note for the operator. */
  async queue(transaction: Transaction, letter: Letter): Promise<void> {
    const { organizationId, kind, message, expiresAt = null } = letter;
    const content = JSON.stringify({ ...message, subject: oneLine(message.subject) });
    const createdAt = new Date().toISOString();
    for (const addresses of chunks(letter.to, LIMITS.records)) {
      const rows = addresses.map((recipient): MailRow => {
        const id = newId();
        return {
          ...{ id, organizationId, kind, recipient, createdAt, expiresAt },
          ...AT_FIRST[this.mode],
          content: this.mode === 'off' ? null : this.#cipher.seal(content, id),
        };
      });
      await transaction.table(MAILS).insert(rows);
      if (this.mode !== 'smtp') continue;
      const jobs = rows.map(({ id }) => ({ id, organizationId, packageId: null, payload: {} }));
      await this.foundation.jobs.add(transaction, MAIL_JOB, jobs);
    }
  }

  /** What a stored mail says, unless that is gone or another secret sealed it. */
  read({ id, content }: MailRow): Message | undefined {
    const opened = content === null ? undefined : this.#cipher.open(content, id);
    return typeof opened === 'string' ? (JSON.parse(opened) as Message) : undefined;
  }
}
