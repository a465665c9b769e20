import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';

export function NotFoundScreen({ action }: { action?: ReactNode }): ReactNode {
  return (
    <Page title={t('Not found')}>
      <Empty
        icon={Compass}
        title={t('There is nothing at this address')}
        action={action ?? <LinkButton to="/">{t('Go home')}</LinkButton>}
      >
        {t('It may have been removed or disabled, or it is not yours to see.')}
      </Empty>
    </Page>
  );
}
