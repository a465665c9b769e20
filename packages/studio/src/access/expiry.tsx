import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';

/** When something ends, and whether it has. */
export function Expiry({ at }: { at: string | null }): ReactNode {
  if (!at) return <span className="muted">{t('Never')}</span>;
  return (
    <>
      <Timestamp at={at} />{' '}
      {Date.parse(at) <= Date.now() && <Badge tone="danger">{t('Ended')}</Badge>}
    </>
  );
}
