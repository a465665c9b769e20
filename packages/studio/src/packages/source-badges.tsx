import type { Package } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.js';

const SOURCES = { authored: t('Authored'), installed: t('Installed'), code: t('Code') };
import { t } from '../words/t.js';

/** Where a package comes from, and whether it is served. */
export function SourceBadges({ target }: { target: Package }): ReactNode {
  return (
    <span className="row">
      <Badge tone={target.writable ? 'accent' : 'neutral'}>{SOURCES[target.source]}</Badge>
      {!target.enabled && <Badge tone="danger">{t('Disabled')}</Badge>}
    </span>
  );
}
