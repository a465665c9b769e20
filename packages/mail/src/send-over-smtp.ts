import type { NodemailerError } from 'nodemailer';
import type { Smtp } from './mail-settings.js';
import { oneLine, type Message } from './message.js';
import { smtpOptions } from './smtp-options.js';
import type { MailRow } from './tables.js';

/** How long a server gets to take one mail. */
export const SEND_MS = 60_000;

/** Why a mail was not sent. With `isPassing`, another try may succeed. */
export interface Setback {
  reason: string;
  isPassing: boolean;
}

/** Hands one mail to the server. Each try has the same `Message-ID`, by which a mailbox can tell a repeat. */
export async function sendOverSmtp(
  { url, from }: Smtp,
  { id, recipient }: MailRow,
  message: Message,
  stopping: AbortSignal,
): Promise<Setback | undefined> {
  const { createTransport } = await import('nodemailer');
  const { encodeWord } = await import('nodemailer/lib/mime-funcs');
  // A mailbox would decode what only looks encoded, and so show other words, or a line break.
  const subject = message.subject.includes('=?')
    ? encodeWord(message.subject, 'B', 52)
    : message.subject;
  const ending = new AbortController();
  const stop = (): void => ending.abort(new Error('The server was stopped.'));
  const late = new Error(`The mail server took more than ${SEND_MS / 1000} seconds.`);
  const timer = setTimeout(() => ending.abort(late), SEND_MS);
  stopping.addEventListener('abort', stop);
  if (stopping.aborted) stop();
  try {
    await createTransport(smtpOptions(url)).sendMail({
      ...message,
      subject,
      from,
      to: { name: '', address: recipient },
      messageId: `<${id}${from.slice(from.lastIndexOf('@')).replace('>', '')}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      signal: ending.signal,
    });
    return undefined;
  } catch (error) {
    return setbackOf((ending.signal.reason ?? error) as NodemailerError);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', stop);
  }
}

/** Only a refusal of this mail is final. A refused password, connection or sender is for the operator to mend, and the mail waits. */
function setbackOf({ message, code, command, responseCode = 500 }: NodemailerError): Setback {
  // With 552 a server says there that the mail is too large.
  const isOfSender = command === 'MAIL FROM' && responseCode !== 552;
  const isOfThisMail = !isOfSender && (code === 'EENVELOPE' || code === 'EMESSAGE');
  return {
    // A server may quote the link that it objects to.
    reason: oneLine(message.replace(/[\da-f]{32,}/gi, '…')).slice(0, 1000),
    isPassing: !isOfThisMail || responseCode < 500 || responseCode === 530,
  };
}
