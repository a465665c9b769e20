import type { Logger } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { JobFailure, type JobKind, type RetryRule } from '@objectsmith/jobs';
import type { Smtp } from './mail-settings.js';
import { MAIL_JOB, type Mailer } from './mailer.js';
import { SEND_MS, sendOverSmtp, type Setback } from './send-over-smtp.js';
import { MAILS, type MailRow } from './tables.js';

/** A node that is sending holds its mail for this long. After that it is taken to have died. */
const LEASE_MS = SEND_MS + 10_000;

/** That lasts a day. */
const RETRIES: RetryRule = { maxRetries: 35, backoffMs: 1000 };

/** The job that sends one mail. No transaction is open while the server is spoken to. */
export function delivery(
  mailer: Mailer,
  smtp: Smtp,
  logger: Logger,
): JobKind<Record<string, never>> {
  async function send(mail: MailRow, stopping: AbortSignal): Promise<Setback | undefined> {
    if (mail.expiresAt !== null && Date.parse(mail.expiresAt) < Date.now()) {
      const reason = `Its link expired before it could be sent. ${mail.error ?? ''}`.trim();
      return { reason, isPassing: false };
    }
    const message = mailer.read(mail);
    if (message) return sendOverSmtp(smtp, mail, message, stopping);
    return { reason: 'It was queued under another OS_SECRET.', isPassing: false };
  }

  function end(transaction: Transaction, id: string, error: string | null): Promise<number> {
    if (error !== null) {
      transaction.afterCommit(() => logger.error({ mailId: id, error }, 'A mail was not sent.'));
    }
    const status = error === null ? 'sent' : 'failed';
    return transaction.table(MAILS).update({ id }, { status, error, content: null });
  }

  return {
    ...MAIL_JOB,
    async run(job) {
      const mail = await job.step(async (transaction, _snapshot, hold) => {
        // It is gone if its recipient has been erased.
        const row = await transaction.table(MAILS).first({ id: job.id });
        if (row) hold(LEASE_MS);
        return row;
      });
      if (!mail) return;
      const setback = await send(mail, job.stopping);
      if (setback?.isPassing) throw new JobFailure(setback.reason);
      await job.step((transaction) => end(transaction, job.id, setback?.reason ?? null));
    },
    retry: () => RETRIES,
    failed(transaction, { id, reason: error, retries, isLast }) {
      if (isLast) return end(transaction, id, error);
      if (retries === 1) logger.warn({ mailId: id, error }, 'A mail will be tried again.');
      return transaction.table(MAILS).update({ id }, { status: 'retrying', error });
    },
  };
}
