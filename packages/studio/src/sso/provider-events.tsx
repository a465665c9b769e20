import type { SsoEvent } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { RecentEvents } from '../ui/recent-events.js';
import { t } from '../words/t.js';

const WORDS: Record<SsoEvent['kind'], (name: string) => string> = {
  added: (name) => t('Provider {name} added', { name }),
  changed: (name) => t('Provider {name} changed', { name }),
  removed: (name) => t('Provider {name} removed', { name }),
};

/** Who has added, changed or removed a provider. Without events it shows nothing. */
export function ProviderEvents({ events }: { events: readonly SsoEvent[] }): ReactNode {
  return (
    <RecentEvents events={events} wordsOf={({ kind, provider }) => WORDS[kind](provider.label)} />
  );
}
