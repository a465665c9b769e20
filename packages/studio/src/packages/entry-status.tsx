import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { Badge } from '../ui/badge.js';
import { Timestamp } from '../ui/timestamp.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';
import type { Entry } from './package-contents.js';

export function EntryStatus({ entry }: { entry: Entry }): ReactNode {
  const { draftedAt, draftedBy, isPublished, overlaid } = entry;
  if (!draftedAt) {
    return overlaid ? (
      <Badge tone="accent">{t('Adjusted here')}</Badge>
    ) : (
      <Badge tone="good">{t('Published')}</Badge>
    );
  }
  return (
    <span>
      <Badge tone="warning">{isPublished ? t('Changed in a draft') : t('New draft')}</Badge>{' '}
      <span className="muted">
        {draftedBy ? (
          rich('by {author}, {time}', {
            author: <RecordTitle object={USERS.name} id={draftedBy} />,
            time: <Timestamp at={draftedAt} />,
          })
        ) : (
          <Timestamp at={draftedAt} />
        )}
      </span>
    </span>
  );
}
