import type { Package } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { humanize } from '../text/words.js';
import { Badge } from '../ui/badge.js';

/** Where a package comes from, and whether it is served. */
export function SourceBadges({ target }: { target: Package }): ReactNode {
  return (
    <span className="row">
      <Badge tone={target.writable ? 'accent' : 'neutral'}>{humanize(target.source)}</Badge>
      {!target.enabled && <Badge tone="danger">Disabled</Badge>}
    </span>
  );
}
