import type { SecondFactorEvent } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';

const WORDS: Record<Exclude<SecondFactorEvent['kind'], 'reset'>, string> = {
  enabled: t('Second factor turned on'),
  disabled: t('Second factor turned off'),
  backup_code_used: t('Signed in with a backup code'),
  backup_codes_replaced: t('Backup codes replaced'),
  locked: t('Locked after too many wrong codes'),
  required: t('Second factor made required'),
  made_optional: t('Second factor made optional'),
};

function wordsOf({ kind, user }: SecondFactorEvent): string {
  if (kind !== 'reset') return WORDS[kind];
  return user === null ? t('Second factor reset') : t('Second factor of {user} reset', { user });
}

/** What has happened to second factors. Without events it shows nothing. */
export function EventsSection({ events }: { events: readonly SecondFactorEvent[] }): ReactNode {
  if (events.length === 0) return null;
  return (
    <Section title={t('Recent events')}>
      <Table
        label={t('Recent events')}
        rows={events}
        keyOf={({ id }) => id}
        columns={[
          {
            title: t('What'),
            cell: (event) => (
              <>
                {wordsOf(event)}
                <small>
                  <Timestamp at={event.createdAt} />
                </small>
              </>
            ),
          },
          { title: t('Who'), cell: ({ actor }) => actor },
        ]}
      />
    </Section>
  );
}
