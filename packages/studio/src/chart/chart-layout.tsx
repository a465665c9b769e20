import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useWorkspace } from '../session/workspace.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';

const TABS = { people: 'People', units: 'Business units', teams: 'Teams' };

export function ChartLayout(): ReactNode {
  const [{ organization }, { pathname }] = [useWorkspace(), useLocation()];
  const tabs = Object.entries(TABS).map(([path, label]) => {
    const to = `/chart/${path}`;
    return { label, to, isCurrent: pathname === to };
  });
  return (
    <Page title="Organization chart" subtitle={organization?.name}>
      <Tabs label="Organization chart" tabs={tabs} />
      <Outlet />
    </Page>
  );
}
