import type { Store } from '@objectsmith/driver-sql';
import type { Mail, RouteAnswer, RouteQuery } from '@objectsmith/spec';
import type { Mailer } from './mailer.js';
import { MAILS } from './tables.js';

const PAGE = { usual: 50, most: 100 };

/** The operator's outbox. What a mail says is shown only where it is held in place of being sent. */
export async function listMail(
  store: Store,
  mailer: Mailer,
  { troubled, limit = PAGE.usual, offset }: RouteQuery<'listMail'>,
): Promise<RouteAnswer<'listMail'>> {
  const where = { status: troubled ? (['failed', 'retrying'] as const) : undefined };
  const rows = await store.table(MAILS).find(where, {
    orderBy: ['createdAt', 'id'],
    descending: true,
    limit: Math.min(limit, PAGE.most),
    offset,
  });
  const mails = rows.map((row): Mail => {
    const { id, kind, recipient: to, status, error, createdAt } = row;
    const message = status === 'held' ? mailer.read(row) : undefined;
    const content = message && { subject: message.subject, text: message.text };
    return { id, kind, to, status, error, createdAt, content };
  });
  return { mode: mailer.mode, mails, total: await store.table(MAILS).count(where) };
}
