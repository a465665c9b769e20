import type { RouteAnswer } from '@objectsmith/spec';

/** A mail server, and the sender of all mail. */
export interface Smtp {
  url: string;
  from: string;
}

export interface MailSettings {
  smtp: Smtp | undefined;
  /** Without a server: whether mail is held for the operator to read. */
  outbox: boolean;
  rateLimit: boolean;
}

/** Where mail goes. */
export type MailMode = RouteAnswer<'listMail'>['mode'];

export function modeOf({ smtp, outbox }: MailSettings): MailMode {
  if (smtp) return 'smtp';
  return outbox ? 'outbox' : 'off';
}
