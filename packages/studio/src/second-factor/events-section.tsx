import type { SecondFactorEvent } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { RecentEvents } from '../ui/recent-events.js';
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
  return <RecentEvents events={events} wordsOf={wordsOf} />;
}
