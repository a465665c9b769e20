import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../ui/empty.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';

export function NoOrganizationScreen(): ReactNode {
  return (
    <Page title={t('No organization')}>
      <Empty icon={Building2} title={t('You are not a member of any organization')}>
        {t('If you were, someone has removed you. Ask an administrator for an invitation.')}
      </Empty>
    </Page>
  );
}
