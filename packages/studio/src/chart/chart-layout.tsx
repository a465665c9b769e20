import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useWorkspace } from '../session/workspace.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { t } from '../words/t.js';

const TABS = { people: t('People'), units: t('Business units'), teams: t('Teams') };

export function ChartLayout(): ReactNode {
  const [{ organization }, { pathname }] = [useWorkspace(), useLocation()];
  const tabs = Object.entries(TABS).map(([path, label]) => {
    const to = `/chart/${path}`;
    return { label, to, isCurrent: pathname === to };
  });
  return (
    <Page title={t('Organization chart')} subtitle={organization?.name}>
      <Tabs label={t('Organization chart')} tabs={tabs} />
      <Outlet />
    </Page>
  );
}
