import type { ReactNode } from 'react';
import { t } from '../words/t.js';
import { Section } from './section.js';
import { Table } from './table.js';
import { Timestamp } from './timestamp.js';

interface Props<Event> {
  events: readonly Event[];
  wordsOf: (event: Event) => string;
}

/** What has happened, when, and who did it. Without events it shows nothing. */
export function RecentEvents<
  Event extends { id: string; createdAt: string; actor: string | null },
>({ events, wordsOf }: Props<Event>): ReactNode {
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
