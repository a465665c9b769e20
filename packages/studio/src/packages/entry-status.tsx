import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.js';
import type { Entry } from './package-contents.js';

export function EntryStatus({ entry }: { entry: Entry }): ReactNode {
  if (entry.draftedAt) {
    return <Badge tone="warning">{entry.isPublished ? 'Changed in a draft' : 'New draft'}</Badge>;
  }
  return entry.overlaid ? (
    <Badge tone="accent">Adjusted here</Badge>
  ) : (
    <Badge tone="good">Published</Badge>
  );
}
