import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';

/** Stands in for a screen that threw, or whose script is gone since the server was upgraded. */
export function CrashScreen(): ReactNode {
  const error = useRouteError();
  return (
    <Page title={t('Something went wrong')}>
      <Empty
        icon={CircleAlert}
        title={t('This screen cannot be shown')}
        action={<Button onClick={() => location.reload()}>{t('Reload')}</Button>}
      >
        {error instanceof Error && error.message}
      </Empty>
    </Page>
  );
}
