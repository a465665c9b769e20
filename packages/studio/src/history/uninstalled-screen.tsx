import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';
import { Timeline } from './timeline.js';

/** A package's history outlives it, so that its uninstall can be reverted. */
export function UninstalledScreen({ id }: { id: string }): ReactNode {
  return (
    <Page title={id} parent={{ label: t('Packages'), to: '/packages' }}>
      <Notice title={t('This package is not installed')}>
        {t('If it was, reverting its uninstall brings back its items, records and grants.')}
      </Notice>
      <Timeline id={id} />
    </Page>
  );
}
