import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { Badge } from '../ui/badge.js';
import { Timestamp } from '../ui/timestamp.js';
import type { Entry } from './package-contents.js';

export function EntryStatus({ entry }: { entry: Entry }): ReactNode {
  const { draftedAt, draftedBy, isPublished, overlaid } = entry;
  if (!draftedAt) {
    return overlaid ? (
      <Badge tone="accent">Adjusted here</Badge>
    ) : (
      <Badge tone="good">Published</Badge>
    );
  }
  return (
    <span>
      <Badge tone="warning">{isPublished ? 'Changed in a draft' : 'New draft'}</Badge>{' '}
      <span className="muted">
        {draftedBy && (
          <>
            by <RecordTitle object={USERS.name} id={draftedBy} />,{' '}
          </>
        )}
        <Timestamp at={draftedAt} />
      </span>
    </span>
  );
}
