import type { SsoEvent } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';

const WORDS: Record<SsoEvent['kind'], (name: string) => string> = {
  added: (name) => t('Provider {name} added', { name }),
  changed: (name) => t('Provider {name} changed', { name }),
  removed: (name) => t('Provider {name} removed', { name }),
};

/** Who has added, changed or removed a provider. Without events it shows nothing. */
export function ProviderEvents({ events }: { events: readonly SsoEvent[] }): ReactNode {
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
            cell: ({ kind, provider, createdAt }) => (
              <>
                {WORDS[kind](provider.label)}
                <small>
                  <Timestamp at={createdAt} />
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
