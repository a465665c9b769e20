import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet, useMatches } from 'react-router';
import { useWorkspace } from '../session/workspace.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';

/** The `handle` of a route that an admin may open while viewing as a member. Any other screen is closed then. */
export const FOR_VIEWERS = 'for viewers';

export function ScreenOutlet(): ReactNode {
  const [{ viewer, user }, matches] = [useWorkspace(), useMatches()];
  if (!viewer || matches.at(-1)?.handle === FOR_VIEWERS) return <Outlet />;
  return (
    <Page title={t('Not in this view')}>
      <Empty
        icon={EyeOff}
        title={t('This is closed while you view as {name}', { name: user.name })}
        action={<LinkButton to="/">{t('Go to their home')}</LinkButton>}
      >
        {t('You can look at their apps, records and activity.')}
      </Empty>
    </Page>
  );
}
