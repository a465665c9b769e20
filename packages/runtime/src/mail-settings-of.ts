import type { MailSettings } from '@objectsmith/mail';
import { invalidSetting, type Settings } from './settings.js';

/** The settings of mail. A server is of no use without a sender. */
export function mailSettingsOf(settings: Settings): MailSettings {
  const { OS_SMTP_URL: url, OS_MAIL_FROM: from } = settings;
  const others = { outbox: settings.OS_MAIL_OUTBOX, rateLimit: settings.OS_RATE_LIMIT };
  if (url === undefined) return { ...others, smtp: undefined };
  if (from !== undefined) return { ...others, smtp: { url, from } };
  throw invalidSetting('OS_MAIL_FROM: With OS_SMTP_URL, name the address that mail comes from.');
}
