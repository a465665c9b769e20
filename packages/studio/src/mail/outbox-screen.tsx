import type { Mail, RouteAnswer } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import '../notifications/notifications.css';
import { api } from '../server/client.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { Pager, usePage } from '../ui/pager.js';
import { Tabs } from '../ui/tabs.js';
import { Timestamp } from '../ui/timestamp.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';

const REFRESH_MS = 2000;

const MODES: Record<RouteAnswer<'listMail'>['mode'], string | undefined> = {
  smtp: undefined,
  outbox: t('No mail server is set, so mail is kept here and nobody gets it.'),
  off: t('Mail is off. Set OS_SMTP_URL and OS_MAIL_FROM to send it.'),
};

const KINDS: Record<Mail['kind'], string> = {
  notice: t('Notice'),
  invitation: t('Invitation'),
  reset: t('Password reset'),
  verification: t('Address verification'),
  lock: t('Warning of wrong codes'),
};

const STATUSES: Record<Mail['status'], [words: string, tone: Tone]> = {
  queued: [t('Waiting'), 'neutral'],
  retrying: [t('Trying again'), 'warning'],
  sent: [t('Sent'), 'good'],
  failed: [t('Not sent'), 'danger'],
  held: [t('Kept here'), 'accent'],
};

/** For the operator: the mail of the last 30 days, and what became of it. */
export function OutboxScreen(): ReactNode {
  const troubled = useSearchParams()[0].has('troubled');
  const asked = { ...usePage(), troubled };
  const query = useQuery({
    queryKey: ['outbox', asked],
    queryFn: () => api.listMail({ query: asked }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.error === null && REFRESH_MS,
  });
  return (
    <Page narrow title={t('Outbox')} subtitle={t('The mail of the last 30 days')}>
      <Tabs
        label={t('Outbox')}
        tabs={[
          { label: t('All'), to: '/outbox', isCurrent: !troubled },
          { label: t('Not sent'), to: '/outbox?troubled', isCurrent: troubled },
        ]}
      />
      <Loaded query={query}>
        {({ mode, mails, total }) => (
          <>
            {MODES[mode] && <Notice>{MODES[mode]}</Notice>}
            {mails.length === 0 ? (
              <Empty icon={Send} title={t('No mail')} />
            ) : (
              <ul className="card inbox" aria-label={t('Mail')}>
                {mails.map((mail) => (
                  <MailLine key={mail.id} {...mail} />
                ))}
              </ul>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function MailLine({ kind, to, status, error, createdAt, content }: Mail): ReactNode {
  const [words, tone] = STATUSES[status];
  // The pattern's group puts the links at the odd places.
  const pieces = content?.text.split(/(https?:\/\/\S+)/) ?? [];
  return (
    <li>
      <div>
        <strong>{content?.subject ?? KINDS[kind]}</strong>
        <p>
          {error}
          {pieces.map((piece, at) =>
            at % 2 === 0 ? (
              piece
            ) : (
              <a key={at} href={piece} target="_blank" rel="noreferrer">
                {piece}
              </a>
            ),
          )}
        </p>
        <small className="muted">
          {rich('To {to}, {time}', { to, time: <Timestamp at={createdAt} /> })}
        </small>
      </div>
      <Badge tone={tone}>{words}</Badge>
    </li>
  );
}
